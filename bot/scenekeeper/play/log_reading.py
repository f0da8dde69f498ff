"""Reading a stretch of the log as one viewer may see it: at once if it is light, and else in a worker."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Self, TypeVar

from sqlalchemy import URL, Connection

from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.events import EventRef
from scenekeeper_rules.core.table import Game, Table
from scenekeeper_rules.story.log import LogEntry, Span

from ..store import log
from .files.exporting import read_in_worker
from .places import detached
from .prose import as_it_stands

T = TypeVar("T")
# What is made of the entries. It must pickle, and so must its result.
Digest = Callable[[Iterator[LogEntry]], T]

# The most that is read on the event loop, where either takes some tens of milliseconds.
_LIGHT_ENTRIES = 1000
_LIGHT_DICE = 5000


class TooHeavy(Exception):
    """A reading has passed what other tables may be kept waiting for."""


@dataclass(frozen=True)
class LogReading:
    """Which entries to read, for whom, and in which order."""

    # Sending it to a worker imports its events there, even if it is no installed package's.
    game: Game[Any]
    campaign: int
    viewer: Actor
    span: Span
    past: EventRef | None = None
    backwards: bool = False

    @classmethod
    def of(cls, table: Table, span: Span, past: EventRef | None = None, *, backwards: bool = False) -> Self:
        """For the table's user, and so without the places that they may not read."""
        viewer = detached(table.actor)
        if isinstance(viewer.places, frozenset) and not viewer.is_gm:
            span = replace(span, places=viewer.places)
        return cls(table.game, table.campaign.id, viewer, span, past, backwards)

    def entries(self, connection: Connection, *, light: bool = False) -> Iterator[LogEntry]:
        """With `light`, it raises `TooHeavy` once it has decoded more than the event loop should."""
        stored = log.stream(connection, self.campaign, self.span, self.past, backwards=self.backwards)
        for entry in _while_light(stored) if light else stored:
            if (now := as_it_stands(connection, self.campaign, entry)) and (seen := now.event.logged_for(self.viewer)):
                yield replace(now, event=seen)


def digest_in_worker(url: URL, reading: LogReading, digest: Digest[T]) -> T:
    return read_in_worker(url, lambda connection: digest(reading.entries(connection)))


def _while_light(entries: Iterable[LogEntry]) -> Iterator[LogEntry]:
    dice = 0
    for count, entry in enumerate(entries):
        dice += len(entry.event.dice)
        if count >= _LIGHT_ENTRIES or dice > _LIGHT_DICE:
            raise TooHeavy
        yield entry
