"""Reading back all that one message tells, so that it can be drawn again."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from sqlalchemy import Connection

from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.base_prompt import BasePrompt
from scenekeeper_rules.core.events import Event
from scenekeeper_rules.core.source import Campaign
from scenekeeper_rules.story.log import Span

from ..store import log, posts
from ..store.source import StoredSource
from .prose import as_it_stands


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
            standing = (now.event for entry in entries if (now := as_it_stands(connection, campaign.id, entry)))
            events = [seen for event in standing if (seen := event.seen_by(reader))]
            if any(entry.undone for entry in entries):
                told.undone += events
            else:
                told.actions.append(events)
        elif isinstance(prompt := source.entity(key), BasePrompt) and (asked := prompt.seen_by(reader)):
            told.prompts.append(asked)
    return told
