"""What a table reads from, and what it hands back to be written."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from .base_prompt import BasePrompt
from .entity import Entity
from .events import Event
from .names import index_key

# The channel under which the snapshots of prep are kept.
PREP = 0


@dataclass(frozen=True)
class Campaign:
    """A campaign's name, GMs and counters."""

    id: int
    name: str
    gms: tuple[int, ...] = ()
    # The number of the action being played, or when only looking, of the last one.
    action: int = 0
    next_id: int = 1


@dataclass(frozen=True, slots=True)
class Query:
    """Entities of one kind. A condition of None matches anything."""

    kind: str
    key: str | None = None
    owner: int | None = None
    parent: int | None = None
    channel: int | None = None
    open: bool | None = True

    def matches(self, entity: Entity) -> bool:
        return (
            self.kind == entity.KIND
            and (self.key is None or self.key == index_key(entity.name))
            and self.owner in (None, entity.owner)
            and self.parent in (None, entity.parent)
            and self.channel in (None, entity.channel)
            and self.open in (None, entity.open)
        )


@dataclass(frozen=True)
class Snapshot:
    """What it takes to undo an action. A `final` action cannot be undone, nor reached past."""

    action: int
    user: int
    rolled: bool
    final: bool
    before: Mapping[int, Entity | None]
    deleted: frozenset[int]
    # True if it concerns nobody but its user, so that everyone else's undo passes over it.
    personal: bool = False
    # True for a GM's prep, which is undone apart from what is played in any channel.
    prep: bool = False


@dataclass(frozen=True)
class Outcome:
    """All that one action did. In `changes`, None is a deletion."""

    campaign: Campaign
    changes: Mapping[int, Entity | None]
    events: Sequence[Event]
    prompts: Sequence[BasePrompt]
    snapshot: Snapshot | None
    undid: int | None
    # The channels whose scene cards may now be behind.
    channels: frozenset[int]


class StateReader(Protocol):
    """One campaign's stored state."""

    def entity(self, entity_id: int) -> Entity | None: ...

    def entities(self, query: Query, last: int | None) -> Sequence[Entity]:
        """The entities that match, oldest first. With `last`, only that many of the newest."""

    def count(self, query: Query) -> int: ...

    def headings(self, kind: str) -> Sequence[tuple[int, str | None]]:
        """The id of each open entity of a kind, oldest first, with the heading that is stored beside it, if any."""

    def events(self, action: int) -> Sequence[Event]: ...

    def last_snapshot(self, channel: int, before: int) -> Snapshot | None:
        """The snapshot of the channel's latest action before this one that has not been undone."""
