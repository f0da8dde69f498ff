"""The words that are stored beside each page and event, and finding rows by them.

They are columns of the row itself, so whatever writes, imports or erases a row keeps them right.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, and_, bindparam, func, or_, select, tuple_, update

from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.entity import Entity
from scenekeeper_rules.core.events import Event, EventRef
from scenekeeper_rules.journal.contents import Heading
from scenekeeper_rules.journal.pages import Page
from scenekeeper_rules.journal.words import page_index, reader_mark
from scenekeeper_rules.story.findable import event_index

from .tables import actions, entities, events

_NOT_A_PAGE = {"heading": None, "words": None, "secret_words": None}
# So many rows are indexed in some tens of milliseconds, which is all that another table's roll may have to wait.
_EVENTS_AT_ONCE = 250
_PAGES_AT_ONCE = 50
_REFS_AT_ONCE = 6
# In actions.
_FIRST_REACH = 1000


def entity_columns(entity: Entity) -> dict[str, Any]:
    if not isinstance(entity, Page):
        return _NOT_A_PAGE
    return {"heading": Heading.of(entity).encode(), **page_index(entity)._asdict()}


def event_columns(event: Event) -> dict[str, Any]:
    return event_index(event)._asdict()


def page_ids(connection: Connection, campaign: int, viewer: Actor, terms: Sequence[str]) -> set[int]:
    """The pages that hold every term in what the viewer could read of them, wherever they were revealed."""
    return set(connection.scalars(select(entities.c.id).where(*_pages(campaign), _holding(entities, viewer, terms))))


def event_refs(
    connection: Connection,
    campaign: int,
    viewer: Actor,
    places: Collection[int] | None,
    terms: Sequence[str],
    past: EventRef,
) -> Iterator[EventRef]:
    """The events before `past`, newest first, that were played in one of these places and hold every term."""
    order = events.c.action, events.c.position
    found = select(*order).where(events.c.campaign_id == campaign, _holding(events, viewer, terms))
    if places is not None:
        its_action = actions.c.campaign_id == campaign, actions.c.number == events.c.action
        played_in = func.coalesce(events.c.channel, select(actions.c.channel).where(*its_action).scalar_subquery())
        found = found.where(played_in.in_(sorted(places)))
    found = found.order_by(*(column.desc() for column in order)).limit(_REFS_AT_ONCE)
    # PostgreSQL cannot tell a common word, and would sort every row that has it. So the latest are tried first.
    reach = _FIRST_REACH
    while past.action > 0:
        first = max(past.action - reach, 0)
        stretch = found.where(events.c.action.between(first, past.action), tuple_(*order) < tuple(past))
        refs = [EventRef(*row) for row in connection.execute(stretch)]
        yield from refs
        past, reach = (refs[-1], reach) if len(refs) == _REFS_AT_ONCE else (EventRef(first, 0), reach * 5)


def is_behind(connection: Connection, campaign: int) -> bool:
    """Whether any page or event has no words yet, as in a database from before there was a search."""
    unindexed = (
        select(entities.c.id).where(*_pages(campaign), entities.c.heading.is_(None)),
        select(events.c.action).where(events.c.campaign_id == campaign, events.c.words.is_(None)),
    )
    return any(connection.execute(rows.limit(1)).first() for rows in unindexed)


def index_some(connection: Connection, campaign: int, first: int) -> int | None:
    """Indexes a few pages, or a few events from the action `first` on. Gives the next `first`, or None at the end."""
    # Each update asks again for a row without words, so that it never writes over what an erasure has just left.
    pages = *_pages(campaign), entities.c.heading.is_(None)
    if rows := connection.execute(select(entities).where(*pages).limit(_PAGES_AT_ONCE)).all():
        filled = [{"page": row.id, **entity_columns(Entity.decode(row.tag, row.version, row.body))} for row in rows]
        connection.execute(update(entities).where(*pages, entities.c.id == bindparam("page")), filled)
        return first
    told = events.c.campaign_id == campaign, events.c.words.is_(None)
    found = select(events).where(*told, events.c.action >= first).order_by(events.c.action, events.c.position)
    if rows := connection.execute(found.limit(_EVENTS_AT_ONCE)).all():
        filled = [
            {"number": row.action, "place": row.position, **event_columns(Event.decode(row.tag, row.version, row.body))}
            for row in rows
        ]
        each = events.c.action == bindparam("number"), events.c.position == bindparam("place")
        connection.execute(update(events).where(*told, *each), filled)
        return int(rows[-1].action)
    return None


def _pages(campaign: int) -> tuple[ColumnElement[bool], ...]:
    return entities.c.campaign_id == campaign, entities.c.kind == Page.KIND


def _holding(table: Table, viewer: Actor, terms: Sequence[str]) -> ColumnElement[bool]:
    def has_all(words: ColumnElement[str], *more: str) -> ColumnElement[bool]:
        # A pattern that starts with a space is tried at every word, so most rows are ruled out without it first.
        # A term holds no wildcard.
        parts = dict.fromkeys((*more, *map(str.strip, terms), *terms))
        return and_(*(words.like(f"%{part}%") for part in parts))

    if viewer.is_gm:
        return has_all(func.coalesce(table.c.secret_words, table.c.words))
    return or_(has_all(table.c.words), has_all(table.c.secret_words, reader_mark(viewer.user)))
