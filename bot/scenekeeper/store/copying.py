"""Copying a whole database into an empty one, of either kind, and proving that the copy is the same."""

import hashlib
from typing import Any

from sqlalchemy import Connection, Select, Table, insert, select, text

from .errors import CannotOpen
from .tables import campaigns, metadata, pictures, uploads

_ROWS_AT_ONCE = 2000
_FILES_AT_ONCE = 20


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
        for chunk in source.execute(_streamed(table)).mappings().partitions():
            target.execute(insert(table), [dict(row) for row in chunk])
            rows += len(chunk)
        if _digest(source, table) != _digest(target, table):
            raise CannotOpen(f"The table {table.name} did not read back as it was written, so nothing was copied.")
    # Posted buttons name their campaign, so not even a deleted campaign's id may be dealt again.
    if last := last_campaign_id(source):
        set_last_campaign_id(target, last)
    return rows


def _streamed(table: Table) -> Select[Any]:
    return select(table).execution_options(yield_per=_FILES_AT_ONCE if table in (pictures, uploads) else _ROWS_AT_ONCE)


def _digest(connection: Connection, table: Table) -> int:
    """A checksum of the table's rows. It is a sum, because the two kinds of database sort text differently."""
    rows = connection.execute(_streamed(table))
    return sum(int.from_bytes(hashlib.sha256(repr(tuple(row)).encode()).digest()) for row in rows)


def last_campaign_id(connection: Connection) -> int:
    """The last id that was dealt to a campaign, deleted or not, or else 0."""
    if connection.dialect.name == "postgresql":
        last = connection.scalar(text("SELECT pg_sequence_last_value(pg_get_serial_sequence('campaign', 'id'))"))
    else:
        last = connection.scalar(text("SELECT seq FROM sqlite_sequence WHERE name = 'campaign'"))
    return int(last or 0)


def set_last_campaign_id(connection: Connection, last: int) -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(text("SELECT setval(pg_get_serial_sequence('campaign', 'id'), :last)"), {"last": last})
    else:
        connection.execute(text("DELETE FROM sqlite_sequence WHERE name = 'campaign'"))
        connection.execute(text("INSERT INTO sqlite_sequence VALUES ('campaign', :last)"), {"last": last})
