"""Whole SQLite files, handled from outside the bot's own connections."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import mkstemp

from sqlalchemy import Connection, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from ..store import schema
from ..store.errors import CannotOpen, cause_of


@contextmanager
def opened(file: Path) -> Iterator[Connection]:
    """One transaction on a Scenekeeper database that exists already."""
    if not file.is_file():
        raise CannotOpen(f"There is no database at {file}.")
    with create_engine("sqlite://", creator=lambda: sqlite3.connect(file), poolclass=NullPool).begin() as connection:
        try:
            connection.exec_driver_sql("BEGIN")
            revision = schema.revision(connection)
        except DBAPIError as error:
            raise CannotOpen(f"Cannot read {file}: {cause_of(error)}.") from error
        if revision is None:
            raise CannotOpen(f"{file} is not a Scenekeeper database.")
        yield connection


def require_sound(file: Path) -> None:
    with opened(file) as connection:
        try:
            verdict = connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar_one()
            if verdict == "ok" and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                verdict = "some rows belong to no campaign"
        except DBAPIError as error:
            verdict = cause_of(error)
    if verdict != "ok":
        raise CannotOpen(f"{file} is damaged: {' '.join(verdict.split())}.")


@contextmanager
def draft_beside(file: Path) -> Iterator[Path]:
    """An empty file that only this user can read. Unless it has been published by the end, it is removed."""
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        handle, name = mkstemp(dir=file.parent, prefix=f".{file.name}.", suffix=".draft")
        os.close(handle)
        try:
            yield Path(name)
        finally:
            Path(name).unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        raise CannotOpen(f"Cannot write {file}: {cause_of(error)}.") from error


def publish(draft: Path, file: Path) -> None:
    """Gives a draft its name. The file appears whole and on the disk, or not at all."""
    with draft.open("rb+") as written:
        os.fsync(written.fileno())
    draft.replace(file)


def snapshot(file: Path, draft: Path) -> None:
    """Copies one consistent state of a database that may be in use, without its free pages. It blocks no writer."""
    with closing(sqlite3.connect(file)) as source:
        source.execute("VACUUM INTO ?", [str(draft)])
