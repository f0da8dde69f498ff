"""What can go wrong with the database."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import exc

# PostgreSQL's SQLSTATEs for a lost connection, a refused login, a standby, a deadlock, a missing database,
# a full disk, a lock that was not had in time, a shutdown and an I/O error.
_OUTAGES = ("08", "28", "25006", "40", "3D", "53", "55", "57", "58")


class CannotOpen(Exception):
    """A database that cannot be used as was asked. The text is one sentence for whoever runs the bot."""


class Unavailable(Exception):
    """The database failed during an action, which was not saved."""


class InDoubt(Unavailable):
    """The connection was lost or stalled between asking for a commit and hearing of it, so it may have been saved."""


def cause_of(error: BaseException) -> str:
    """The driver's own words, without the statement or the row that they may go on to quote."""
    while inner := getattr(error, "orig", None) or (isinstance(error, Unavailable) and error.__cause__):
        error = inner
    return str(error).partition("\n")[0].rstrip(".") or type(error).__name__


@contextmanager
def reporting_outages() -> Iterator[None]:
    """Raises `Unavailable` for a failure of the database. Any other error is a fault of ours, and passes through."""
    try:
        yield
    except Exception as error:
        driver = getattr(error, "orig", error)
        if (
            isinstance(driver, OSError | sqlite3.OperationalError | exc.TimeoutError)
            or getattr(error, "connection_invalidated", False)
            or str(getattr(driver, "sqlstate", "")).startswith(_OUTAGES)
        ):
            raise Unavailable(cause_of(error)) from error
        raise
