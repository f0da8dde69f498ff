"""Copying a whole database into an empty one, of either kind, and proving that the copy is the same."""

import hashlib

from sqlalchemy import Connection, Table, insert, select, text

from .errors import CannotOpen
from .tables import campaigns, metadata

_ROWS_AT_ONCE = 2000


def copy(source: Connection, target: Connection) -> int:
    """Copies every table, and returns the number of rows.

    Both databases are at the same revision, and each is inside one transaction.
    """
    if target.dialect.name == "postgresql":
        target.execute(text("LOCK TABLE campaign"))
    if target.execute(select(campaigns.c.id).limit(1)).first():
        raise CannotOpen("The database to copy into already holds campaigns, so nothing was copied: use an empty one.")
    rows = 0
    for table in metadata.sorted_tables:
        target.execute(table.delete())
        for chunk in source.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE)).mappings().partitions():
            target.execute(insert(table), [dict(row) for row in chunk])
            rows += len(chunk)
        if _digest(source, table) != _digest(target, table):
            raise CannotOpen(f"The table {table.name} did not read back as it was written, so nothing was copied.")
    _carry_over_campaign_ids(source, target)
    return rows


def _digest(connection: Connection, table: Table) -> int:
    """A checksum of the table's rows. It is a sum, because the two kinds of database sort text differently."""
    rows = connection.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
    return sum(int.from_bytes(hashlib.sha256(repr(tuple(row)).encode()).digest()) for row in rows)


def _carry_over_campaign_ids(source: Connection, target: Connection) -> None:
    """Copies the last campaign id dealt.

    Posted buttons name their campaign, so not even a deleted one's id may be dealt again.
    """
    if source.dialect.name == "postgresql":
        last = source.scalar(text("SELECT pg_sequence_last_value(pg_get_serial_sequence('campaign', 'id'))"))
    else:
        last = source.scalar(text("SELECT seq FROM sqlite_sequence WHERE name = 'campaign'"))
    if not last:
        return
    if target.dialect.name == "postgresql":
        target.execute(text("SELECT setval(pg_get_serial_sequence('campaign', 'id'), :last)"), {"last": last})
    else:
        target.execute(text("DELETE FROM sqlite_sequence WHERE name = 'campaign'"))
        target.execute(text("INSERT INTO sqlite_sequence VALUES ('campaign', :last)"), {"last": last})
