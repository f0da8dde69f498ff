"""Backups. Whichever database is in use, a backup is one SQLite file."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from datetime import UTC, date, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection

from ..store import schema
from ..store.copying import copy
from ..store.database import Database
from ..store.errors import CannotOpen
from .files import draft_beside, opened, publish, require_sound, snapshot
from .lock import file_lock
from .renumbering import skip_dealt_numbers

log = logging.getLogger(__name__)

_LOOK_EVERY = 3600


async def back_up(database: Database, file: Path) -> None:
    """Writes the whole database to a new file. It is safe while a bot is playing."""
    if file.exists():
        raise CannotOpen(f"{file} exists already, and a backup replaces nothing: name a new file.")
    if database.file:
        await asyncio.to_thread(_back_up_file, database.file, file)
        return

    def copy_out(source: Connection) -> None:
        if schema.revision(source) != schema.REVISIONS[-1]:
            raise CannotOpen(f"This release has not yet run on {database}, so use pg_dump, or run it first.")
        with opened(draft) as target:
            copy(source, target)

    with draft_beside(file) as draft:
        await _upgrade(draft)
        await database.read(copy_out)
        publish(draft, file)


async def restore(database: Database, file: Path) -> Path | None:
    """Puts a backup in place, and returns where the SQLite file that it replaced is now kept."""
    require_sound(file)
    if database.file is None:
        await copy_into(database, file, restoring=True)
        return None
    with file_lock(database), draft_beside(database.file) as draft:
        snapshot(file, draft)
        with opened(draft) as connection:
            skip_dealt_numbers(connection)
        kept = _set_aside(database.file) if database.file.exists() else None
        publish(draft, database.file)
    return kept


async def copy_into(target: Database, file: Path, restoring: bool = False) -> int:
    """Copies a SQLite file into an empty database, and returns the number of rows."""
    async with _up_to_date(file) as current:

        def copy_in(connection: Connection) -> int:
            with opened(current) as source:
                rows = copy(source, connection)
            if restoring:
                skip_dealt_numbers(connection)
            return rows

        await target.open()
        return await target.write(copy_in)


def daily_backups(file: Path) -> list[Path]:
    """The daily backups of this database, oldest first."""
    return sorted(
        path for path in _daily(file, date.min).parent.glob("*-????-??-??.db") if path.name[:-14] == file.stem
    )


def back_up_today(file: Path, kept: int, today: date) -> None:
    backup = _daily(file, today)
    if not backup.exists():
        for abandoned in backup.parent.glob(".*.draft*"):
            abandoned.unlink()
        _back_up_file(file, backup)
        log.info("Backed up to %s", backup)
    for old in daily_backups(file)[:-kept]:
        old.unlink()


async def back_up_daily(database: Database, kept: int) -> None:
    """Makes each day's backup, for ever.

    It looks at once and then hourly, since a laptop may sleep through midnight.
    """
    while database.file and kept:
        try:
            await asyncio.to_thread(back_up_today, database.file, kept, datetime.now(UTC).date())
        except (CannotOpen, OSError) as error:
            log.error("Today's backup failed, and is tried again in an hour: %s", error)
        await asyncio.sleep(_LOOK_EVERY)


def _daily(file: Path, day: date) -> Path:
    return file.parent / "backups" / f"{file.stem}-{day.isoformat()}.db"


def _back_up_file(file: Path, backup: Path) -> None:
    with opened(file), draft_beside(backup) as draft:
        snapshot(file, draft)
        require_sound(draft)
        publish(draft, backup)


def _set_aside(file: Path) -> Path:
    """Moves a database away with its write-ahead log, which would otherwise be replayed into its successor."""
    with suppress(sqlite3.Error), closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    kept = file.with_name(f"{file.name}.before-restore-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}")
    for ending in ("", "-wal", "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{file}{ending}").rename(f"{kept}{ending}")
    return kept


async def _upgrade(file: Path) -> None:
    database = Database(f"sqlite:///{file}")
    try:
        await database.open()
    finally:
        await database.close()


@asynccontextmanager
async def _up_to_date(file: Path) -> AsyncIterator[Path]:
    """The file itself or, if an earlier release wrote it, an upgraded copy."""
    with opened(file) as connection:
        revision = schema.revision(connection)
    if revision == schema.REVISIONS[-1]:
        yield file
        return
    with TemporaryDirectory(prefix="scenekeeper-") as folder:
        snapshot(file, upgraded := Path(folder) / file.name)
        await _upgrade(upgraded)
        yield upgraded
