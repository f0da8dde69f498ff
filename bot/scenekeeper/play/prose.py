"""Reading prose from the log as its writer has since left it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from sqlalchemy import Connection

from scenekeeper_rules.core.events import Event, Reworded, Written
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.files.campaigns import LoggedAction
from scenekeeper_rules.story.log import LogEntry, Span
from scenekeeper_rules.story.rewording import as_reworded

from ..store import log, posts, speeches
from ..store.posts import Post


def as_it_stands(connection: Connection, campaign: int, entry: LogEntry) -> LogEntry | None:
    """The entry, with its newest text if it is prose. None if that has been removed."""
    if not isinstance(entry.event, Written):
        return replace(entry, event=entry.event.withdrawn()) if entry.undone or entry.superseded else entry
    later = log.successors(connection, campaign, entry.event.ref) if entry.superseded else []
    texts = [event.text for event in later if isinstance(event, Reworded)]
    event = as_reworded(entry.event, texts[-1] if texts else None, undone=entry.undone)
    return replace(entry, event=event, superseded=len(later) > len(texts)) if event else None


def as_they_stand(connection: Connection, campaign: int, actions: Iterable[LoggedAction]) -> Iterator[LoggedAction]:
    """A whole log with no trace of the words that were edited or removed."""

    def standing(event: Event, logged: LoggedAction) -> Event | None:
        entry = LogEntry(event, 0, "", 0, logged.action.undone, superseded=event.ref in superseded)
        now = None if isinstance(event, Reworded) else as_it_stands(connection, campaign, entry)
        return now.event if now else None

    superseded = log.superseded_events(connection, campaign)
    for logged in actions:
        yield logged._replace(events=[now for event in logged.events if (now := standing(event, logged))])


def standing_events(connection: Connection, campaign: int, action: int) -> list[Event]:
    """An action's events, with its prose as it is now."""
    entries = list(log.stream(connection, campaign, Span(action, action)))
    return [now.event for entry in entries if (now := as_it_stands(connection, campaign, entry))]


def prose_of(connection: Connection, campaign: int, action: int) -> LogEntry | None:
    """The prose that an action was played with, as it was first written. An action has no more than one."""
    entries = log.stream(connection, campaign, Span(action, action))
    return next((entry for entry in entries if isinstance(entry.event, Written)), None)


def standing_prose(connection: Connection, table: Table, action: int) -> LogEntry:
    """An action's prose as it is now, if the user may read it."""
    first = prose_of(connection, table.campaign.id, action)
    entry = first and as_it_stands(connection, table.campaign.id, first)
    if not entry or entry.undone or not (entry.event.seen_by(table.actor) and table.actor.may_look_in(entry.channel)):
        raise Refusal("Those words are no longer in the story: they were removed or undone.")
    return entry


def prose_in(connection: Connection, table: Table, message: int) -> int | None:
    """The action whose prose a message in this channel shows, alone or above a roll."""
    campaign = table.campaign.id
    keys = posts.keys_in(connection, campaign, Post(0, table.channel, message))
    actions = filter(None, (speeches.action_in(connection, campaign, message), *map(posts.action_of, keys)))
    entries = [entry for action in actions if (entry := prose_of(connection, campaign, action)) and not entry.undone]
    own_last = sorted(entries, key=lambda entry: (entry.user == table.actor.user, entry.event.ref))
    return own_last[-1].event.ref.action if own_last else None
