"""Writing an action down: its number, its changes, their before-images and its events."""

import time
from collections.abc import Iterable, Mapping
from operator import attrgetter
from typing import Any

from sqlalchemy import Connection, bindparam, delete, exists, false, insert, select, text, update
from sqlalchemy.dialects import postgresql

from scenekeeper_rules.core import limits
from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.entity import Entity
from scenekeeper_rules.core.events import Event
from scenekeeper_rules.core.names import index_key
from scenekeeper_rules.core.source import PREP, Campaign, Outcome

from . import campaigns
from .campaigns import CampaignRecord, Place
from .images import Image, encode_images
from .prebuilt import PrebuiltStatement
from .search import entity_columns, event_columns
from .tables import actions, entities, events, snapshots, supersessions

_PRUNE_EVERY = 20
# Plain SQL, because both databases spell an upsert alike and SQLAlchemy has no construct that both accept.
_BEGIN_ACTION = PrebuiltStatement(
    text(
        "INSERT INTO action (campaign_id, number, interaction_id, user_id, user_name, channel, at, undone) "
        "VALUES (:campaign_id, :number, :interaction_id, :user_id, :user_name, :channel, :at, false) "
        "ON CONFLICT (campaign_id, interaction_id) DO NOTHING RETURNING number"
    )
)
_LOCKED = campaigns.LOCKING.cte("locked")
_WHO = ("interaction_id", "user_id", "user_name", "channel", "at")
_BEGUN = (
    postgresql.insert(actions)
    .from_select(
        ["campaign_id", "number", *_WHO, "undone"],
        select(
            _LOCKED.c.id, _LOCKED.c.action, *(bindparam(name, type_=actions.c[name].type) for name in _WHO), false()
        ),
    )
    .on_conflict_do_nothing(index_elements=["campaign_id", "interaction_id"])
    .returning(actions.c.number)
    .cte("begun")
)
_LOCK_AND_BEGIN = PrebuiltStatement(select(_LOCKED, exists(_BEGUN.select())))
_PUT = PrebuiltStatement(
    text(
        f"INSERT INTO entity ({', '.join(entities.c.keys())}) VALUES (:{', :'.join(entities.c.keys())}) "
        "ON CONFLICT (campaign_id, id) DO UPDATE SET "
        + ", ".join(f"{column.name} = excluded.{column.name}" for column in entities.c if not column.primary_key)
    )
)
# SQLite rewrites the index entries of every column that is set, changed or not.
_PUT_BODY = PrebuiltStatement(
    text(
        "UPDATE entity SET tag = :tag, version = :version, body = :body, heading = :heading, words = :words, "
        "secret_words = :secret_words WHERE campaign_id = :campaign_id AND id = :id"
    )
)
_INDEXED = attrgetter("KIND", "name", "owner", "parent", "channel", "open")
_DELETE = PrebuiltStatement(
    delete(entities).where(entities.c.campaign_id == bindparam("campaign"), entities.c.id == bindparam("entity"))
)
_ADD_EVENTS = PrebuiltStatement(insert(events))
_ADD_SNAPSHOT = PrebuiltStatement(insert(snapshots))
_SNAPSHOTS = delete(snapshots).where(snapshots.c.campaign_id == bindparam("campaign"))
_DROP_SNAPSHOT = _SNAPSHOTS.where(snapshots.c.action == bindparam("number"))
_PRUNE_SNAPSHOTS = PrebuiltStatement(_SNAPSHOTS.where(snapshots.c.action <= bindparam("number")))


def entity_row(campaign_id: int, entity: Entity) -> dict[str, Any]:
    indexed = {name: getattr(entity, name) for name in ("id", "owner", "parent", "channel", "open")}
    stored = {"tag": entity.TAG, "version": entity.VERSION, "body": entity.encode(), **entity_columns(entity)}
    return {"campaign_id": campaign_id, "kind": entity.KIND, "key": index_key(entity.name) or None, **indexed, **stored}


def event_row(campaign_id: int, event: Event) -> dict[str, Any]:
    indexed = {
        **event.ref._asdict(),
        "character_id": event.character,
        "scene_id": event.scene,
        "channel": event.played_in,
        **event_columns(event),
    }
    return {"campaign_id": campaign_id, **indexed, "tag": event.TAG, "version": event.VERSION, "body": event.encode()}


def supersession_rows(campaign_id: int, told: Iterable[Event]) -> list[dict[str, Any]]:
    """The rows for what one action's events void."""
    voided = {ref: event.ref.action for event in told for ref in event.supersedes}
    return [{"campaign_id": campaign_id, **ref._asdict(), "by_action": by} for ref, by in voided.items()]


def lock_and_begin(
    connection: Connection, place: Place, interaction: int, actor: Actor
) -> tuple[CampaignRecord, int] | None:
    """`campaigns.lock` and `begin_action`, on PostgreSQL in one round trip. None if nothing is played here."""
    if connection.dialect.name == "sqlite":
        record = campaigns.lock(connection, place)
        return (
            (record, begin_action(connection, record.campaign, interaction, actor, place.channel)) if record else None
        )
    rows = _LOCK_AND_BEGIN.run(connection, campaigns.place_values(place) | _who(interaction, actor, place.channel))
    if not (record := campaigns.record_in(rows)):
        return None
    return record, record.campaign.action if rows[0][-1] else _played_as(connection, record.campaign, interaction)


def begin_action(connection: Connection, campaign: Campaign, interaction: int, actor: Actor, channel: int) -> int:
    """The number of this interaction's action: the campaign's newest, unless it has been played before."""
    values = {"campaign_id": campaign.id, "number": campaign.action, **_who(interaction, actor, channel)}
    return campaign.action if _BEGIN_ACTION.run(connection, values) else _played_as(connection, campaign, interaction)


def _who(interaction: int, actor: Actor, channel: int) -> dict[str, Any]:
    return dict(zip(_WHO, (interaction, actor.user, actor.name, channel, int(time.time())), strict=True))


def _played_as(connection: Connection, campaign: Campaign, interaction: int) -> int:
    played = actions.c.campaign_id == campaign.id, actions.c.interaction_id == interaction
    return int(connection.execute(select(actions.c.number).where(*played)).scalar_one())


def record(connection: Connection, outcome: Outcome, channel: int, as_read: Mapping[int, Image]) -> dict[int, Image]:
    """Writes an action down, and returns each entity that it put as it is now stored."""
    campaign, action = outcome.campaign.id, outcome.campaign.action
    written = _put(connection, outcome)
    gone = [{"campaign": campaign, "entity": id_} for id_, entity in outcome.changes.items() if entity is None]
    _DELETE.run_each(connection, gone)
    _ADD_EVENTS.run_each(connection, [event_row(campaign, event) for event in outcome.events])
    if voided := supersession_rows(campaign, outcome.events):
        connection.execute(insert(supersessions), voided)
    if snapshot := outcome.snapshot:
        about = {
            "channel": PREP if snapshot.prep else channel,
            "user_id": snapshot.user,
            "rolled": snapshot.rolled,
            "final": snapshot.final,
        }
        row = {"campaign_id": campaign, "action": action, "body": encode_images(snapshot, as_read), **about}
        _ADD_SNAPSHOT.run_each(connection, [row])
    if outcome.undid:
        connection.execute(_DROP_SNAPSHOT, {"campaign": campaign, "number": outcome.undid})
        undone = actions.c.campaign_id == campaign, actions.c.number == outcome.undid
        connection.execute(update(actions).where(*undone).values(undone=True))
        restored = supersessions.c.campaign_id == campaign, supersessions.c.by_action == outcome.undid
        connection.execute(delete(supersessions).where(*restored))
    if action % _PRUNE_EVERY == 0:
        _PRUNE_SNAPSHOTS.run_each(connection, [{"campaign": campaign, "number": action - limits.UNDO_DEPTH}])
    return written


def _put(connection: Connection, outcome: Outcome) -> dict[int, Image]:
    before = outcome.snapshot.before if outcome.snapshot else {}
    rows: dict[PrebuiltStatement, list[dict[str, Any]]] = {_PUT: [], _PUT_BODY: []}
    for entity in filter(None, outcome.changes.values()):
        stays_put = (old := before.get(entity.id)) and _INDEXED(old) == _INDEXED(entity)
        rows[_PUT_BODY if stays_put else _PUT].append(entity_row(outcome.campaign.id, entity))
    for statement, many in rows.items():
        statement.run_each(connection, many)
    return {row["id"]: (row["tag"], row["version"], row["body"]) for many in rows.values() for row in many}
