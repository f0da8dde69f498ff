"""The log as one user may see it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.events import EventRef
from scenekeeper_rules.core.names import match
from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.core.scene import Scene
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.story.log import LogEntry, Span
from scenekeeper_rules.story.recap import Recap

from ..store import log, posts
from .places import detached

# Small, because each batch is decoded on the event loop between other tables' turns.
_BATCH = 100
SCENES_OFFERED = 500
_NOWHERE = -1


class Batch(NamedTuple):
    entries: list[LogEntry]
    # Where to go on from, or None at the end.
    past: EventRef | None


def batch(connection: Connection, table: Table, span: Span, past: EventRef | None) -> Batch:
    """The next stretch of the log, oldest first."""
    found = log.entries(connection, table.campaign.id, _readable(table, span), past, _BATCH)
    return Batch(_seen(table, found), found[-1].event.ref if len(found) == _BATCH else None)


def page(
    connection: Connection, table: Table, span: Span, past: EventRef | None, size: int, *, backwards: bool
) -> list[LogEntry]:
    """Up to `size` entries that the user may see, in the order of reading."""
    seen: list[LogEntry] = []
    span = _readable(table, span)
    while len(seen) < size:
        found = log.entries(connection, table.campaign.id, span, past, 2 * size, backwards=backwards)
        if not found:
            break
        seen, past = seen + _seen(table, found), found[-1].event.ref
    return seen[:size]


def find_scene(table: Table, typed: str) -> Scene:
    """By the number that autocomplete gives it, or else the latest with that goal."""
    number = typed.strip().removeprefix("#")
    if number.isascii() and number.isdigit() and len(number) < 10 and (scene := table.maybe(Scene, int(number))):
        return scene
    return match(typed, reversed(table.find(Scene, open=None, last=SCENES_OFFERED)), "scene", lambda known: known.goal)


def find_character(table: Table, typed: str) -> Character:
    """The log also knows those who have retired."""
    found = table.first(Character, name=typed) or table.first(Character, name=typed, open=False)
    return found or match(typed, table.find(Character), "character", lambda character: character.name)


def span_of(connection: Connection, table: Table, first: Scene, last: Scene) -> Span:
    """From the start of one scene to the end of another, and for one scene only in its channel."""
    first, last = sorted((first, last), key=lambda scene: scene.id)
    start, _ = log.scene_actions(connection, table.campaign.id, first.id)
    _, end = log.scene_actions(connection, table.campaign.id, last.id)
    channels = (first.channel,) if first.id == last.id and first.channel else ()
    return Span(start, Span.last if last.open else end, channels)


def unread(connection: Connection, table: Table) -> tuple[Span, bool]:
    """What has happened since the user's last recap, and True. If nothing has, that recap's span and False."""
    mark = log.last_bookmark(connection, table.campaign.id, table.actor.user)
    if mark is None:
        return Span(0, table.campaign.action), True
    fresh = Span(mark.ref.action, table.campaign.action)
    if page(connection, table, fresh, None, 1, backwards=False):
        return fresh, True
    return replace(fresh, first=mark.since), False


def new_recap(table: Table) -> Recap:
    played = table.find(Character, open=None)
    return Recap({c.id: (c.owner, c.name) for c in played if c.owner and c.role != "npc"})


def prompt_messages(connection: Connection, table: Table) -> dict[int, tuple[int, int]]:
    """The channel and message that show each open prompt, where one does."""
    shown = posts.showing(connection, table.campaign.id, (prompt.id for prompt in table.find(Prompt)))
    return {prompt: (post.channel, post.message_id) for prompt, post in shown.items()}


def _readable(table: Table, span: Span) -> Span:
    """The span, less the places that the user may not read."""
    places = None if table.actor.is_gm else detached(table.actor).places
    if not isinstance(places, frozenset):
        return span
    # With no channel at all, a span would mean every one.
    return replace(span, channels=tuple(places.intersection(span.channels or places)) or (_NOWHERE,))


def _seen(table: Table, entries: Iterable[LogEntry]) -> list[LogEntry]:
    return [replace(entry, event=seen) for entry in entries if (seen := entry.event.logged_for(table.actor))]
