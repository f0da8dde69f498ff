"""Running a function in a transaction, on SQLite or PostgreSQL."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from sqlalchemy import URL, Connection, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from . import schema
from .errors import CannotOpen, Unavailable, cause_of, reporting_outages
from .postgres import Postgres
from .sqlite import Sqlite

T = TypeVar("T")
_DRIVERS = {"sqlite": "sqlite+aiosqlite", "postgresql": "postgresql+asyncpg", "postgres": "postgresql+asyncpg"}


def parse_url(typed: str) -> URL:
    try:
        url = make_url(typed.strip())
        url = url.set(drivername=_DRIVERS[url.get_backend_name()])
    except (ArgumentError, KeyError, ValueError):
        raise CannotOpen("DATABASE_URL should start with sqlite:/// or postgresql://.") from None
    if "@" in (url.host or ""):
        # The rest of the password has been read as the host, which messages and logs would show.
        raise CannotOpen("DATABASE_URL has more than one @: write each one in the password as %40.")
    if url.get_backend_name() != "sqlite":
        return url
    if url.database in (None, "", ":memory:"):
        raise CannotOpen("DATABASE_URL should name a file, as in sqlite:///scenekeeper.db.")
    return url.set(database=str(Path(str(url.database)).expanduser()))


class Database:
    """The database that a URL names, of either kind. It connects when first used.

    PostgreSQL counts as unavailable once it has been silent for a few seconds. With `patient`, which is for long work
    that no player waits on, it never does.
    """

    def __init__(self, url: str, patient: bool = False) -> None:
        self.url = parse_url(url)
        self.file = Path(str(self.url.database)) if self.url.get_backend_name() == "sqlite" else None
        self._backend = Sqlite(self.file) if self.file else Postgres(self.url, patient)

    def __str__(self) -> str:
        """Where it is, without a password."""
        return str(self.file or self.url.set(drivername="postgresql", query={}))

    def cannot_use(self, error: BaseException) -> CannotOpen:
        return CannotOpen(f"Cannot use the database at {self}: {cause_of(error)}.")

    async def open(self) -> None:
        """Brings the schema up to date."""
        try:
            if isinstance(self._backend, Sqlite):
                await self._backend.alone(schema.upgrade_file)
            else:
                with reporting_outages():
                    await self._backend.write_patiently(schema.upgrade)
        except (DBAPIError, sqlite3.Error, OSError, Unavailable) as error:
            raise self.cannot_use(error) from error

    async def write(self, work: Callable[[Connection], T]) -> T:
        """Runs the work and commits it. If it raises, nothing that it did is kept. It may be run twice."""
        with reporting_outages():
            return await self._backend.write(work)

    async def read(self, work: Callable[[Connection], T]) -> T:
        """Runs the work against one consistent state of the database."""
        with reporting_outages():
            return await self._backend.read(work)

    async def read_in_turn(self, work: Callable[[Connection], T]) -> T:
        """As `read`, for short work that follows each write and that nobody waits for.

        On SQLite it queues with the writes. That is one trip to a thread rather than one for each statement, and
        each trip has to win the interpreter's lock back from the writer.
        """
        return await (self.write if self.file else self.read)(work)

    async def run_briefly(self, work: Callable[[Connection], T]) -> T:
        """Runs short work whose statements can each stand alone. On PostgreSQL, that saves beginning and ending it."""
        with reporting_outages():
            backend = self._backend
            return await (backend.write(work) if isinstance(backend, Sqlite) else backend.without_transaction(work))

    async def close(self) -> None:
        await self._backend.close()
