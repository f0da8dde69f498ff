"""One campaign's stored state, as the rules read it."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from sqlalchemy import Connection, bindparam, func, literal_column, select

from scenekeeper_rules.core import limits
from scenekeeper_rules.core.entity import Entity
from scenekeeper_rules.core.events import Event
from scenekeeper_rules.core.source import PREP, Campaign, Query, Snapshot

from .images import Image, decode_images
from .prebuilt import PrebuiltStatement
from .tables import entities, events, fits_column, snapshots

_CONDITIONS = ("kind", "key", "owner", "parent", "channel", "open")
_ENTITIES = select(entities.c.id, entities.c.tag, entities.c.version, entities.c.body)
_ENTITY = PrebuiltStatement(
    _ENTITIES.where(entities.c.campaign_id == bindparam("campaign_id"), entities.c.id == bindparam("id"))
)
_HEADINGS = PrebuiltStatement(
    select(entities.c.id, entities.c.heading)
    .where(*(entities.c[name] == bindparam(name) for name in ("campaign_id", "kind", "open")))
    .order_by(entities.c.id)
)
_EVENTS = (
    select(events.c.tag, events.c.version, events.c.body)
    .where(events.c.campaign_id == bindparam("campaign_id"), events.c.action == bindparam("action"))
    .order_by(events.c.position)
)
_LAST_SNAPSHOT = (
    select(snapshots)
    .where(snapshots.c.campaign_id == bindparam("campaign_id"), snapshots.c.channel == bindparam("channel"))
    .where(snapshots.c.action > bindparam("forgotten"), snapshots.c.action < bindparam("before"))
    .order_by(snapshots.c.action.desc())
    .limit(1)
)


@cache
def _newest_first(columns: tuple[str, ...], *, limited: bool) -> PrebuiltStatement:
    # Without `open`, no index but the primary key is in order of id, and that would lead through the whole campaign.
    order = entities.c.id if "open" in columns else entities.c.id + literal_column("0")
    found = _ENTITIES.where(*(entities.c[name] == bindparam(name) for name in columns)).order_by(order.desc())
    return PrebuiltStatement(found.limit(bindparam("last")) if limited else found)


@cache
def _counting(columns: tuple[str, ...]) -> PrebuiltStatement:
    return PrebuiltStatement(select(func.count()).where(*(entities.c[name] == bindparam(name) for name in columns)))


class StoredSource:
    """The `StateReader` of a campaign in the database. It notes each entity as it was read, for undo."""

    def __init__(self, connection: Connection, campaign: Campaign) -> None:
        self._connection, self._campaign = connection, campaign
        self.as_read: dict[int, Image] = {}

    def entity(self, entity_id: int) -> Entity | None:
        if not fits_column(entity_id):
            return None
        rows = _ENTITY.run(self._connection, {"campaign_id": self._campaign.id, "id": entity_id})
        return self._decode(*rows[0]) if rows else None

    def entities(self, query: Query, last: int | None) -> list[Entity]:
        if not fits_column(query.parent or 0):
            return []
        values = self._values(query)
        statement = _newest_first(tuple(values), limited=last is not None)
        rows = statement.run(self._connection, values | {"last": last})
        return [self._decode(*row) for row in reversed(rows)]

    def count(self, query: Query) -> int:
        values = self._values(query)
        return int(_counting(tuple(values)).run(self._connection, values)[0][0])

    def headings(self, kind: str) -> Sequence[tuple[int, str | None]]:
        return _HEADINGS.run(self._connection, self._values(Query(kind)))

    def events(self, action: int) -> list[Event]:
        if not fits_column(action):
            return []
        rows = self._connection.execute(_EVENTS, {"campaign_id": self._campaign.id, "action": action})
        return [Event.decode(*row) for row in rows]

    def last_snapshot(self, channel: int, before: int) -> Snapshot | None:
        forgotten = self._campaign.action - limits.UNDO_DEPTH - 1
        values = {"campaign_id": self._campaign.id, "channel": channel, "forgotten": forgotten, "before": before}
        row = self._connection.execute(_LAST_SNAPSHOT, values).first()
        if row is None:
            return None
        return Snapshot(row.action, row.user_id, row.rolled, row.final, *decode_images(row.body), prep=channel == PREP)

    def _decode(self, entity_id: int, tag: str, version: int, body: str) -> Entity:
        self.as_read[entity_id] = tag, version, body
        return Entity.decode(tag, version, body)

    def _values(self, query: Query) -> dict[str, Any]:
        given = {name: value for name in _CONDITIONS if (value := getattr(query, name)) is not None}
        return {"campaign_id": self._campaign.id, **given}
