"""Running a function in a transaction, on SQLite or PostgreSQL."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from sqlalchemy import URL, Connection, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.ext.asyncio import create_async_engine

from . import schema
from .errors import CannotOpen, Unavailable
from .sqlite import Writer, prepare

T = TypeVar("T")
_DRIVERS = {"sqlite": "sqlite+aiosqlite", "postgresql": "postgresql+asyncpg", "postgres": "postgresql+asyncpg"}


def parse_url(typed: str) -> URL:
    try:
        url = make_url(typed.strip())
        url = url.set(drivername=_DRIVERS[url.get_backend_name()])
    except (ArgumentError, KeyError, ValueError):
        raise CannotOpen("DATABASE_URL should start with sqlite:/// or postgresql://.") from None
    if url.get_backend_name() != "sqlite":
        return url
    if url.database in (None, "", ":memory:"):
        raise CannotOpen("DATABASE_URL should name a file, as in sqlite:///scenekeeper.db.")
    return url.set(database=str(Path(str(url.database)).expanduser()))


class Database:
    def __init__(self, url: str) -> None:
        self.url = parse_url(url)
        self.file = Path(str(self.url.database)) if self.url.get_backend_name() == "sqlite" else None
        try:
            self._engine = create_async_engine(self.url, pool_size=4 if self.file else 10, max_overflow=0)
        except ImportError:
            raise CannotOpen("PostgreSQL needs its driver: install Scenekeeper with the postgres extra.") from None
        self._writer = Writer(self.file) if self.file else None
        if self.file:
            prepare(self._engine.sync_engine, begin="BEGIN")

    async def open(self) -> None:
        """Brings the schema up to date."""
        try:
            if self._writer:
                await self._writer.alone(schema.upgrade_file)
            else:
                await self.write(schema.upgrade)
        except (DBAPIError, OSError, Unavailable) as error:
            cause = getattr(error, "orig", None) or error.__cause__ or error
            raise CannotOpen(f"Cannot use the database at {self.file or self.url}: {cause}.") from error

    async def write(self, work: Callable[[Connection], T]) -> T:
        """Returns once the work is committed. If it raises, nothing that it did is kept."""
        with _reporting_outages():
            if self._writer:
                return await self._writer.submit(work)
            async with self._engine.begin() as connection:
                return await connection.run_sync(work)

    async def read(self, work: Callable[[Connection], T]) -> T:
        """Runs the work against one consistent state of the database."""
        with _reporting_outages():
            async with self._engine.connect() as connection:
                if not self.file:
                    await connection.execution_options(isolation_level="REPEATABLE READ")
                return await connection.run_sync(work)

    async def close(self) -> None:
        await self._engine.dispose()
        if self._writer:
            await self._writer.close()


@contextmanager
def _reporting_outages() -> Iterator[None]:
    try:
        yield
    except (DBAPIError, OSError) as error:
        raise Unavailable from error
