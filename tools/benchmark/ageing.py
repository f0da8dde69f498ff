"""Years of play in seconds, by repeating rows that the bot itself wrote."""

import sqlite3
from contextlib import asynccontextmanager, closing

from sqlalchemy import text

from scenekeeper.store.database import Database
from scenekeeper.store.tables import metadata

_COUNTING = "WITH RECURSIVE counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < {count})"


@asynccontextmanager
async def writing(url):
    """The database, for a great many rows. Afterwards it is as settled as one that had gained them over years."""
    database = Database(url, patient=True)
    try:
        yield database
        for chore in ("PRAGMA wal_checkpoint(TRUNCATE)",) if database.file else ("VACUUM ANALYZE", "CHECKPOINT"):
            await _outside_a_transaction(database, chore)
    finally:
        await database.close()


async def _outside_a_transaction(database, sql):
    if database.file:
        with closing(sqlite3.connect(database.file)) as connection:
            connection.execute(sql)
    else:
        await database.run_briefly(lambda connection: connection.exec_driver_sql(sql))


def _repeat(connection, table, where, count, changed):
    """Inserts `count` copies of the matching rows. In `changed`, n is the copy's number."""
    names = [f'"{column.name}"' for column in metadata.tables[table].c]
    picked = ", ".join(changed.get(name.strip('"'), name) for name in names)
    originals = f"originals AS MATERIALIZED (SELECT * FROM {table} WHERE {where})"
    insert = f"INSERT INTO {table} ({', '.join(names)}) SELECT {picked} FROM counter, originals"
    connection.exec_driver_sql(f"{_COUNTING.format(count=count)}, {originals} {insert}")


def add_campaigns(connection, count):
    """Copies of the first campaign, each in a server of its own."""
    copy = f"{connection.scalar(text('SELECT max(id) FROM campaign'))} + n"
    _repeat(connection, "campaign", "id = 1", count, {"id": copy, "guild_id": "n"})
    for table in ("binding", "entity", "action", "event"):
        _repeat(connection, table, "campaign_id = 1", count, {"campaign_id": copy, "guild_id": "n", "place_id": "n"})


def add_history(connection, rolls, campaigns):
    """Repeats each campaign's first roll: its action, its event and its entity."""
    for campaign in campaigns:
        own = f"campaign_id = {campaign}"
        rolled = connection.scalar(text(f"SELECT min(action) FROM event WHERE {own} AND tag = 'uune.rolled'"))
        roll = connection.scalar(text(f"SELECT min(id) FROM entity WHERE {own} AND kind = 'uune.roll'"))
        action, next_id = connection.execute(text(f"SELECT action, next_id FROM campaign WHERE id = {campaign}")).one()
        number, entity = f"{action} + n", f"{next_id - 1} + n"
        for table, which, changed in (
            ("action", f"number = {rolled}", {"number": number, "interaction_id": "n"}),
            ("event", f"action = {rolled}", {"action": number, "body": _with('"ref":[', rolled, number)}),
            ("entity", f"id = {roll}", {"id": entity, "body": _with('"id":', roll, entity)}),
        ):
            _repeat(connection, table, f"{own} AND {which}", rolls, changed)
        moved_on = f"action = action + {rolls}, next_id = next_id + {rolls}"
        connection.exec_driver_sql(f"UPDATE campaign SET {moved_on} WHERE id = {campaign}")


def _with(key, old, new):
    """SQL for a body with another number after this key."""
    return f"replace(body, '{key}{old},', '{key}' || ({new}) || ',')"
