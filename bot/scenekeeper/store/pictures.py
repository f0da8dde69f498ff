"""A campaign's pictures. Each is reached only through its campaign, so a key is worth nothing anywhere else."""

import re
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, delete, insert, select, update

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.pictures import KEY, key_for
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


def keep(connection: Connection, campaign: int, user: int, data: bytes, now: int) -> str:
    """Stores a picture, or marks it as newly sent, and returns its key. The caller holds the campaign."""
    key = key_for(user, data)
    again = update(pictures).where(pictures.c.campaign_id == campaign, pictures.c.key == key).values(at=now)
    if not connection.execute(again).rowcount:
        connection.execute(insert(pictures), {"campaign_id": campaign, **picture_row(key, user, data, now)})
    return key


def picture_row(key: str, user: int, data: bytes, at: int) -> dict[str, Any]:
    return {"key": key, "user_id": user, "at": at, "size": len(data), "data": data}


def fetch(connection: Connection, guild: int, campaign: int, keys: Collection[str]) -> dict[str, bytes]:
    """The bytes of those of these pictures that this server's campaign has."""
    own = pictures.c.campaign_id == campaign, campaigns.c.guild_id == guild, pictures.c.key.in_(keys)
    found = connection.execute(select(pictures.c.key, pictures.c.data).join(campaigns).where(*own))
    return {row.key: row.data for row in found}


def rows(connection: Connection, campaign: int, keys: Collection[str]) -> Iterator[Row[Any]]:
    own = pictures.c.campaign_id == campaign, pictures.c.key.in_(keys)
    return iter(connection.execute(select(pictures).where(*own).order_by(pictures.c.key)))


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


def sent_by(connection: Connection, campaign: int, user: int) -> set[str]:
    return {picture.key for picture in listed(connection, campaign) if picture.user == user}


def erase(connection: Connection, campaign: int, key: str) -> None:
    connection.execute(delete(pictures).where(pictures.c.campaign_id == campaign, pictures.c.key == key))


def drop(connection: Connection, campaign: int, key: str, before: int) -> None:
    """Deletes a picture, unless it has been sent again since that time."""
    own = pictures.c.campaign_id == campaign, pictures.c.key == key
    connection.execute(delete(pictures).where(*own, pictures.c.at <= before))
