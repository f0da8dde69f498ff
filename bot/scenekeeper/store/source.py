"""One campaign's stored state, as the rules read it."""

from collections.abc import Mapping, Sequence
from functools import cache
from sys import intern
from typing import Any

from sqlalchemy import Connection, bindparam, func, literal_column, select

from scenekeeper_rules.core import limits
from scenekeeper_rules.core.entity import Entity
from scenekeeper_rules.core.events import Event
from scenekeeper_rules.core.source import PREP, Campaign, Outcome, Query, Snapshot

from . import campaigns
from .cache import Answer, ById, Change, KnownState, Mark, Matching, Question, known_state
from .campaigns import CampaignRecord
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


def _oldest_first(rows: Sequence[Any]) -> list[tuple[int, Image]]:
    return [(entity_id, (intern(tag), version, body)) for entity_id, tag, version, body in reversed(rows)]


def cached_source(connection: Connection, record: CampaignRecord, *, locked: bool = False) -> "StoredSource":
    """The source of a campaign whose record has just been read or, if `locked`, whose next action has been numbered.

    Its entities must not change under it: the transaction either sees one state throughout, or holds the campaign.
    """
    campaign = record.campaign
    return StoredSource(connection, campaign, known_state(campaign.id, campaign.action - locked, record.mark))


class StoredSource:
    """The `StateReader` of a campaign in the database. It notes each entity as it was read, for undo.

    It asks the database only for what is not `known`, and adds that to it.
    """

    def __init__(self, connection: Connection, campaign: Campaign, known: KnownState | None = None) -> None:
        self._connection, self._campaign = connection, campaign
        self.known = known or known_state(campaign.id, campaign.action, None)
        self.as_read: dict[int, Image] = {}

    def entity(self, entity_id: int) -> Entity | None:
        if not fits_column(entity_id):
            return None
        if not (answer := self._recall(ById(entity_id))):
            rows = _ENTITY.run(self._connection, {"campaign_id": self._campaign.id, "id": entity_id})
            answer = self._learn(ById(entity_id), Answer(_oldest_first(rows)))
        return self._decode(*answer.rows[0]) if answer.rows else None

    def entities(self, query: Query, last: int | None) -> list[Entity]:
        if not fits_column(query.parent or 0) or last == 0:
            return []
        answer = self._recall(Matching(query))
        if not (answer and answer.holds(last)):
            values = self._values(query)
            statement = _newest_first(tuple(values), limited=last is not None)
            rows = _oldest_first(statement.run(self._connection, values | {"last": last}))
            answer = self._learn(Matching(query), Answer(rows, whole_from=rows[0][0] if len(rows) == last else 0))
        return [self._decode(*row) for row in answer.newest(last)]

    def count(self, query: Query) -> int:
        if not (answer := self._recall(question := Matching(query, counted=True))):
            values = self._values(query)
            ((count,),) = _counting(tuple(values)).run(self._connection, values)
            answer = self._learn(question, Answer(count=count))
        return answer.count or 0

    def move_on(self, outcome: Outcome, written: Mapping[int, Image], mark: int) -> None:
        """Carries what is known over to the state that an action has left under this mark."""
        changes = [Change(id_, self.as_read.get(id_), written.get(id_), now) for id_, now in outcome.changes.items()]
        self.known.move_on(Mark(self._campaign.id, self._campaign.action, mark), changes)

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

    def _recall(self, question: Question) -> Answer | None:
        if answer := self.known.answers.get(question):
            answer.used = self._campaign.action
        return answer

    def _learn(self, question: Question, answer: Answer) -> Answer:
        answer.used = self._campaign.action
        self.known.learn(question, answer)
        return answer

    def _decode(self, entity_id: int, image: Image) -> Entity:
        self.as_read[entity_id] = image
        return Entity.decode(*image)

    def _values(self, query: Query) -> dict[str, Any]:
        given = {name: value for name in _CONDITIONS if (value := getattr(query, name)) is not None}
        return {"campaign_id": self._campaign.id, **given}


class TentativeSource(StoredSource):
    """A source outside a transaction, where an action may come between its reads. Until `confirm`, it shares none."""

    def __init__(self, connection: Connection, record: CampaignRecord) -> None:
        campaign, self._record = record.campaign, record
        super().__init__(connection, campaign, known_state(campaign.id, campaign.action, record.mark))
        self._learnt: dict[Question, Answer] = {}

    def confirm(self) -> bool:
        """Whether all that it has read was of one state."""
        if self._learnt and campaigns.get(self._connection, self._campaign.id) != self._record:
            return False
        for question, answer in self._learnt.items():
            super()._learn(question, answer)
        return True

    def _recall(self, question: Question) -> Answer | None:
        return self._learnt.get(question) or super()._recall(question)

    def _learn(self, question: Question, answer: Answer) -> Answer:
        self._learnt[question] = answer
        return answer
