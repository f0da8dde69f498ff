"""One bot to a SQLite file."""

from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout

from ..store.database import Database
from ..store.errors import CannotOpen


class InUse(CannotOpen):
    """Another process holds the database's file."""


@contextmanager
def file_lock(database: Database) -> Iterator[None]:
    """Keeps other processes off a SQLite file; PostgreSQL is for sharing.

    The system drops the lock with its process, so a crash leaves none behind.
    """
    if database.file is None:
        yield
        return
    lock = FileLock(f"{database.file.resolve()}.lock", blocking=False)
    try:
        database.file.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise InUse(f"Another Scenekeeper is using {database}: stop it first.") from None
    except OSError as error:
        raise database.cannot_use(error) from error
    try:
        yield
    finally:
        lock.release()
