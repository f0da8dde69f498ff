"""Years of play in seconds, by repeating rows that the bot itself wrote into a SQLite file."""

import sqlite3
from contextlib import closing, contextmanager

_COUNTING = "WITH RECURSIVE counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < :count)"


@contextmanager
def _writing(file):
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA cache_size = -500000")
        with connection:
            yield connection
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _repeat(connection, table, where, changed, **values):
    """Inserts `count` copies of the matching rows. In `changed`, n is the copy's number."""
    columns = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
    picked = ", ".join(changed.get(column, f'"{column}"') for column in columns)
    originals = f"originals AS MATERIALIZED (SELECT * FROM {table} WHERE {where})"
    connection.execute(f"{_COUNTING}, {originals} INSERT INTO {table} SELECT {picked} FROM counter, originals", values)


def add_campaigns(file, count):
    """Copies of the first campaign, each in a server of its own."""
    with _writing(file) as connection:
        (last,) = connection.execute("SELECT max(id) FROM campaign").fetchone()
        copies = {"count": count, "last": last}
        _repeat(connection, "campaign", "id = 1", {"id": ":last + n", "guild_id": "n"}, **copies)
        changed = {"campaign_id": ":last + n", "guild_id": "n", "place_id": "n"}
        for table in ("binding", "entity", "action", "event"):
            _repeat(connection, table, "campaign_id = 1", changed, **copies)


def add_history(file, rolls, campaigns):
    """Repeats each campaign's first roll: its action, its event and its entity."""
    with _writing(file) as connection:
        for campaign in campaigns:
            first_roll = "SELECT action FROM event WHERE campaign_id = ? AND tag = 'uune.rolled' LIMIT 1"
            (rolled,) = connection.execute(first_roll, [campaign]).fetchone()
            action, next_id = connection.execute(
                "SELECT action, next_id FROM campaign WHERE id = ?", [campaign]
            ).fetchone()
            values = {"count": rolls, "campaign": campaign}
            number, entity = f"{action} + n", f"{next_id - 1} + n"
            for table, which, changed in (
                ("action", f"number = {rolled}", {"number": number, "interaction_id": "n"}),
                ("event", f"action = {rolled}", {"action": number, "body": f"json_set(body, '$.ref[0]', {number})"}),
                ("entity", "kind = 'uune.roll' LIMIT 1", {"id": entity, "body": f"json_set(body, '$.id', {entity})"}),
            ):
                _repeat(connection, table, f"campaign_id = :campaign AND {which}", changed, **values)
            connection.execute(
                "UPDATE campaign SET action = action + :count, next_id = next_id + :count WHERE id = :campaign", values
            )
