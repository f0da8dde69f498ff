"""Reading back all that one message tells, so that it can be drawn again."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from sqlalchemy import Connection

from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.base_prompt import BasePrompt
from scenekeeper_rules.core.events import Event, Narrated
from scenekeeper_rules.core.source import Campaign
from scenekeeper_rules.story.log import LogEntry, Span

from ..store import log, posts
from ..store.source import StoredSource


@dataclass
class Told:
    """What a message tells, as its readers may see it."""

    # The events of each of its actions that stands, oldest first.
    actions: list[list[Event]] = field(default_factory=list)
    undone: list[Event] = field(default_factory=list)
    prompts: list[BasePrompt] = field(default_factory=list)


def told_by(connection: Connection, campaign: Campaign, keys: Iterable[int], reader: Actor) -> Told:
    """What the message with these keys, as `store.posts` has them, tells now."""
    told, source = Told(), StoredSource(connection, campaign)
    for key in sorted(set(keys), key=abs):
        if action := posts.action_of(key):
            entries = list(log.stream(connection, campaign.id, Span(action, action)))
            standing = (_as_it_stands(connection, campaign.id, entry) for entry in entries)
            events = [seen for event in standing if event and (seen := event.seen_by(reader))]
            if any(entry.undone for entry in entries):
                told.undone += events
            else:
                told.actions.append(events)
        elif isinstance(prompt := source.entity(key), BasePrompt) and (asked := prompt.seen_by(reader)):
            told.prompts.append(asked)
    return told


def _as_it_stands(connection: Connection, campaign: int, entry: LogEntry) -> Event | None:
    """The entry's event. Prose is as its writer has since left it, and stays if it was voided along with its roll."""
    event = latest = entry.event
    if not (isinstance(event, Narrated) and entry.superseded):
        return event
    while (later := log.successor(connection, campaign, latest.ref)) and len(later.supersedes) == 1:
        latest = later
    words = latest.words()
    return event.but(text=words.text) if words and words.text else None
