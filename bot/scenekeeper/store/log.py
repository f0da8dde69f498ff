"""Reading a campaign's events back, a page at a time however many there are."""

from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import Connection, exists, func, select, tuple_

from scenekeeper_rules.core.events import Event, EventRef
from scenekeeper_rules.story.log import LogEntry, Recapped, Span

from .tables import actions, events, fits_column, supersessions

# Small, so that the event loop gets its turn between pages.
_PAGE = 100
_JOINED = events.join(actions, (actions.c.campaign_id == events.c.campaign_id) & (actions.c.number == events.c.action))
_CHANNEL = func.coalesce(events.c.channel, actions.c.channel)
_ENTRIES = select(
    *(events.c[name] for name in ("tag", "version", "body")),
    *(actions.c[name] for name in ("user_id", "user_name", "at", "undone")),
    _CHANNEL,
    exists().where(*(supersessions.c[name] == events.c[name] for name in ("campaign_id", "action", "position"))),
).select_from(_JOINED)


def stream(
    connection: Connection, campaign: int, span: Span, past: EventRef | None = None, *, backwards: bool = False
) -> Iterator[LogEntry]:
    """The entries after `past`, in the order of reading, each decoded as it is asked for. Bookmarks are left out."""
    while rows := _rows(connection, campaign, span, past, _PAGE, backwards):
        for row in rows:
            yield (entry := _entry(row))
        past = entry.event.ref


def _entry(row: Sequence[Any]) -> LogEntry:
    tag, version, body, *about = row
    return LogEntry(Event.decode(tag, version, body), *about)


def _rows(
    connection: Connection, campaign: int, span: Span, past: EventRef | None, most: int, backwards: bool
) -> Sequence[Sequence[Any]]:
    order = events.c.action, events.c.position
    found = _ENTRIES.where(events.c.campaign_id == campaign, events.c.tag != Recapped.TAG)
    # The cursor narrows the span itself, or the database would walk again from the span's edge for each page.
    first = max(span.first, past.action) if past and not backwards else span.first
    last = min(span.last, past.action) if past and backwards else span.last
    if not fits_column(first):
        return []
    found = found.where(events.c.action.between(first, last))
    if past:
        found = found.where(tuple_(*order) < tuple(past) if backwards else tuple_(*order) > tuple(past))
    if span.channels:
        found = found.where(_CHANNEL.in_(span.channels))
    if span.places is not None:
        found = found.where(_CHANNEL.in_(sorted(span.places)))
    if span.character:
        found = found.where(events.c.character_id == span.character)
    return connection.execute(found.order_by(*(c.desc() if backwards else c for c in order)).limit(most)).all()


def scene_actions(connection: Connection, campaign: int, scene: int) -> tuple[int, int]:
    """The first and the last action that name a scene."""
    ends = select(func.min(events.c.action), func.max(events.c.action))
    first, last = connection.execute(ends.where(events.c.campaign_id == campaign, events.c.scene_id == scene)).one()
    return first or 0, last or 0


def channel_of(connection: Connection, campaign: int, action: int) -> int | None:
    """The channel in which an action was played."""
    played = actions.c.campaign_id == campaign, actions.c.number == action
    channel: int | None = connection.scalar(select(actions.c.channel).where(*played))
    return channel


def last_bookmark(connection: Connection, campaign: int, user: int) -> Recapped | None:
    found = _ENTRIES.where(events.c.campaign_id == campaign, events.c.tag == Recapped.TAG, actions.c.user_id == user)
    row = connection.execute(found.order_by(events.c.action.desc()).limit(1)).first()
    return Recapped.decode(*row[:3]) if row else None


def latest_in_scene(connection: Connection, campaign: int, scene: int, most: int) -> list[Event]:
    """The events that stand among a scene's last so many, oldest first."""
    found = _ENTRIES.where(events.c.campaign_id == campaign, events.c.scene_id == scene)
    rows = connection.execute(found.order_by(events.c.action.desc(), events.c.position.desc()).limit(most)).all()
    return [entry.event for entry in map(_entry, reversed(rows)) if not (entry.undone or entry.superseded)]


def successors(connection: Connection, campaign: int, ref: EventRef) -> list[Event]:
    """The events that supersede this one and have not been undone, oldest first."""
    voided = (supersessions.c[name] == value for name, value in {"campaign_id": campaign, **ref._asdict()}.items())
    by = connection.scalars(select(supersessions.c.by_action).where(*voided).order_by(supersessions.c.by_action)).all()
    later = (entry.event for action in by for entry in stream(connection, campaign, Span(action, action)))
    return [event for event in later if ref in event.supersedes]


def superseded_events(connection: Connection, campaign: int) -> set[EventRef]:
    found = select(supersessions.c.action, supersessions.c.position).where(supersessions.c.campaign_id == campaign)
    return {EventRef(*row) for row in connection.execute(found)}
