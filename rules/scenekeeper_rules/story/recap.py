"""The story so far: what mattered, session by session and scene by scene."""

from bisect import bisect_right, insort
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, takewhile
from types import MappingProxyType
from typing import NamedTuple

from ..core.events import Narrated
from ..core.gathering import place_for
from ..core.scene import SceneEnded, SceneStarted
from .log import LogEntry
from .luck import Luck, LuckTally, Owners
from .sessions import Session


def in_story_order(entry: LogEntry) -> tuple[int, int]:
    """The order of play, but that the words which came with a roll stand before what came of it."""
    action, position = entry.event.ref
    return action, -1 if isinstance(entry.event, Narrated) else position


@dataclass
class Passage:
    """What happened in one scene during one session, or between scenes."""

    # The scene's start, if this passage holds it.
    title: LogEntry | None
    entries: list[LogEntry] = field(default_factory=list)
    # Empty between scenes.
    goal: str = ""
    session: Session | None = None

    @property
    def heading(self) -> str:
        return self.goal if self.title else f"{self.goal} (continued)" if self.goal else "Between scenes"

    @property
    def at(self) -> int:
        return (self.title or self.entries[0]).at


class Chapter(NamedTuple):
    """The passages of one session, or those that were played outside any."""

    session: Session | None
    passages: list[Passage]


class Recap:
    """The story of a stretch of the log. It is fed oldest first, with entries as its reader may see them."""

    def __init__(
        self, owners: Owners, sessions: Sequence[Session] = (), goals: Mapping[int, str] = MappingProxyType({})
    ) -> None:
        """`goals` has the scenes that may have started before the stretch, by their ids."""
        self.passages: list[Passage] = []
        self._sessions, self._goals = sessions, dict(goals)
        self._session: Session | None = None
        self._by_scene: dict[int, Passage] = {}
        # The action that ended each scene. What else that action brought about is still part of the scene.
        self._endings: dict[int | None, int] = {}
        # The scenes seen in each channel, oldest first, less those that are known to have ended.
        self._running: defaultdict[int, list[int]] = defaultdict(list)
        self._luck = LuckTally(owners)

    def read(self, entries: Iterable[LogEntry]) -> None:
        for entry in entries:
            if not entry.undone:
                self._luck.count(entry)
                self._file(entry)

    def chapters(self) -> list[Chapter]:
        return [Chapter(session, list(run)) for session, run in groupby(self.passages, lambda told: told.session)]

    def luck(self) -> list[tuple[str, list[Luck]]]:
        return self._luck.by_player()

    def _file(self, entry: LogEntry) -> None:
        event = entry.event
        if entry.superseded or not event.matters():
            return
        if (session := self._session_of(event.ref.action)) is not self._session:
            self._session, self._by_scene = session, {}
        if isinstance(event, SceneStarted):
            self._goals[event.scene or 0] = event.goal
            self._open(event.scene or 0, entry.channel).title = entry
            return
        entries = self._passage_of(entry).entries
        if found := place_for(event, (earlier.event for earlier in entries)):
            place, both = found
            entries[place] = replace(entries[place], event=both)
            return
        insort(entries, entry, key=in_story_order)
        if isinstance(event, SceneEnded):
            self._endings[event.scene] = event.ref.action
            # The scenes around it go on below it, so that they are not told to their end first.
            for around in takewhile(lambda scene: scene != event.scene, self._running[entry.channel]):
                self._by_scene.pop(around, None)

    def _session_of(self, action: int) -> Session | None:
        started = bisect_right(self._sessions, action, key=lambda session: session.first)
        return self._sessions[started - 1] if started and action <= self._sessions[started - 1].span.last else None

    def _open(self, scene: int, channel: int) -> Passage:
        self._by_scene[scene] = passage = Passage(None, goal=self._goals[scene], session=self._session)
        self.passages.append(passage)
        if scene not in self._running[channel]:
            self._running[channel].append(scene)
        return passage

    def _passage_of(self, entry: LogEntry) -> Passage:
        """The passage of the entry's own scene, or else of the newest still running in the entry's channel."""
        running, action = self._running[entry.channel], entry.event.ref.action
        while running and self._endings.get(running[-1], action) != action:
            running.pop()
        scene = entry.event.scene if entry.event.scene in self._goals else running[-1] if running else None
        if scene is not None:
            return self._by_scene.get(scene) or self._open(scene, entry.channel)
        if not self.passages or self.passages[-1].goal or self.passages[-1].session is not self._session:
            self.passages.append(Passage(None, session=self._session))
        return self.passages[-1]
