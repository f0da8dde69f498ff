"""The stash: the bodies of controls that are too long for a `custom_id`."""

from collections.abc import Mapping

from sqlalchemy import Connection, delete, select, text

from .tables import stashes

_KEEP = text(
    "INSERT INTO stash (guild_id, key, user_id, body) VALUES (:guild, :key, :user, :body) ON CONFLICT DO NOTHING"
)


def keep(connection: Connection, guild: int, user: int, bodies: Mapping[str, str]) -> None:
    """Stores bodies by key, as this user's. A key that is already there stays as it is."""
    connection.execute(_KEEP, [{"guild": guild, "key": key, "user": user, "body": b} for key, b in bodies.items()])


def keep_first(connection: Connection, guild: int, user: int, key: str, body: str) -> bool:
    """As `keep`, for one key. False if it was there already."""
    return bool(connection.execute(_KEEP, {"guild": guild, "key": key, "user": user, "body": body}).rowcount)


def erase_some(connection: Connection, guild: int, campaign: int, most: int) -> bool:
    """Deletes some of a campaign's rows. Returns False once it has none left."""
    here = stashes.c.guild_id == guild
    some = select(stashes.c.key).where(here, stashes.c.key.startswith(f"{campaign}.")).limit(most)
    return bool(connection.execute(delete(stashes).where(here, stashes.c.key.in_(some))).rowcount)


def fetch(connection: Connection, guild: int, key: str) -> str | None:
    found = select(stashes.c.body).where(stashes.c.guild_id == guild, stashes.c.key == key)
    body: str | None = connection.scalar(found)
    return body
