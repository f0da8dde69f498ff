"""A campaign's pictures. Each is reached only through its campaign, so a key is worth nothing anywhere else."""

import hashlib
import re
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.pictures import KEY
from scenekeeper_rules.journal.pages import Page

from .tables import campaigns, entities, pictures, snapshots

# In an entity's body, or in a before-image, where its quotes are escaped. No game need be installed to find it.
_REFERENCE = re.compile(rf'"picture\\?":\\?"({KEY})')


class Listed(NamedTuple):
    """A stored picture, without its bytes."""

    key: str
    user: int
    at: int
    size: int


def key_for(user: int, data: bytes) -> str:
    """The same picture twice is one row, unless two users send it: each must be able to take back their own."""
    return hashlib.sha256(f"{user}:".encode() + data).hexdigest()[:32]


def keep(connection: Connection, campaign: int, user: int, data: bytes, now: int) -> str:
    """Stores a picture, or marks it as newly sent, and returns its key. The caller holds the campaign."""
    key = key_for(user, data)
    again = update(pictures).where(pictures.c.campaign_id == campaign, pictures.c.key == key).values(at=now)
    if not connection.execute(again).rowcount:
        row = {"campaign_id": campaign, "key": key, "user_id": user, "at": now, "size": len(data), "data": data}
        connection.execute(insert(pictures), row)
    return key


def fetch(connection: Connection, guild: int, campaign: int, keys: Collection[str]) -> dict[str, bytes]:
    """The bytes of those of these pictures that this server's campaign has."""
    own = pictures.c.campaign_id == campaign, campaigns.c.guild_id == guild, pictures.c.key.in_(keys)
    found = connection.execute(select(pictures.c.key, pictures.c.data).join(campaigns).where(*own))
    return {row.key: row.data for row in found}


def listed(connection: Connection, campaign: int) -> list[Listed]:
    columns = select(pictures.c.key, pictures.c.user_id, pictures.c.at, pictures.c.size)
    return [Listed(*row) for row in connection.execute(columns.where(pictures.c.campaign_id == campaign))]


def in_use(connection: Connection, campaign: int) -> set[str]:
    """The keys that the campaign's pages and characters hold now."""
    body, holders = entities.c.body, entities.c.kind.in_((Page.KIND, Character.KIND))
    pictured = body.contains('"picture":"'), ~body.contains('"picture":""')
    bodies = connection.scalars(select(body).where(entities.c.campaign_id == campaign, holders, *pictured))
    return {key for found in bodies for key in _REFERENCE.findall(found)}


def in_undo(connection: Connection, campaign: int) -> set[str]:
    """The keys that undo could bring back."""
    kept = snapshots.c.campaign_id == campaign, snapshots.c.body.contains("picture")
    bodies = connection.scalars(select(snapshots.c.body).where(*kept))
    return {key for body in bodies for key in _REFERENCE.findall(body)}


def campaigns_with_any(connection: Connection) -> list[tuple[int, int]]:
    """Each campaign in play that has pictures, with its guild."""
    pictured = campaigns.c.id.in_(select(pictures.c.campaign_id)), campaigns.c.expires.is_(None)
    return [(row.id, row.guild_id) for row in connection.execute(select(campaigns).where(*pictured))]


def drop(connection: Connection, campaign: int, key: str, sent_by: int) -> None:
    """Deletes a picture, unless it has been sent again since that time."""
    own = pictures.c.campaign_id == campaign, pictures.c.key == key
    connection.execute(delete(pictures).where(*own, pictures.c.at <= sent_by))
