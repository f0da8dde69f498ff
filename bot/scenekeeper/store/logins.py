"""The lock by which the processes on one PostgreSQL take turns to log in to Discord."""

from collections.abc import Callable

from sqlalchemy import Connection, func, select

# With a bucket's number, it makes a pair, and PostgreSQL keeps pairs apart from the locks that have one key.
_LOGIN_LOCK = 0x5CE7E


def hold_turn(connection: Connection, bucket: int, seconds: float, granted: Callable[[], object]) -> bool:
    """Takes the bucket's turn, calls `granted` and keeps the turn for so long. Returns False if another has it.

    The server does the waiting, so the turn lasts its time even if this process dies.
    """
    if not connection.scalar(select(func.pg_try_advisory_xact_lock(_LOGIN_LOCK, bucket))):
        return False
    granted()
    connection.execute(select(func.pg_sleep(seconds)))
    return True
