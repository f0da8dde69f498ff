"""The story so far: what mattered, scene by scene, and how everyone's dice fell."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from ..core.scene import SceneEnded, SceneStarted
from .log import LogEntry


@dataclass
class Luck:
    """One player's dice of one size."""

    sides: int
    count: int
    total: int
    low_is_good: bool = False

    @property
    def expected(self) -> Fraction:
        return Fraction(self.count * (self.sides + 1), 2)


@dataclass
class Passage:
    """What followed the start of a scene. Between scenes, the title is empty."""

    title: LogEntry | None
    entries: list[LogEntry] = field(default_factory=list)


class Recap:
    """The story of a stretch of the log. It is fed oldest first, with entries as its reader may see them."""

    def __init__(self, owners: Mapping[int, tuple[int, str]]) -> None:
        """`owners` gives the player and the name of each character that has a player."""
        self.passages: list[Passage] = []
        self._by_scene: dict[int | None, Passage] = {}
        # The action that ended each scene. What else that action brought about is still part of the scene.
        self._endings: dict[int | None, int] = {}
        # The scenes started in each channel, oldest first, less those that are known to have ended.
        self._running: defaultdict[int, list[int]] = defaultdict(list)
        self._owners = owners
        self._names: dict[int, str] = {}
        self._luck: defaultdict[int, dict[tuple[int, bool], Luck]] = defaultdict(dict)

    def read(self, entries: Iterable[LogEntry]) -> None:
        for entry in entries:
            self._names[entry.user] = entry.user_name
            if not entry.undone:
                self._count_dice(entry)
            if isinstance(entry.event, SceneStarted) and not entry.undone:
                self.passages.append(Passage(entry))
                self._by_scene[entry.event.scene or 0] = self.passages[-1]
                self._running[entry.channel].append(entry.event.scene or 0)
            elif entry.event.matters() and not entry.superseded:
                self._passage_of(entry).entries.append(entry)
                if isinstance(entry.event, SceneEnded) and not entry.undone:
                    self._endings[entry.event.scene] = entry.event.ref.action

    def _passage_of(self, entry: LogEntry) -> Passage:
        """The passage of the entry's own scene, or else of the newest still running in the entry's channel."""
        if own := self._by_scene.get(entry.event.scene):
            return own
        running = self._running[entry.channel]
        action = entry.event.ref.action
        while running and self._endings.get(running[-1], action) != action:
            running.pop()
        if running:
            return self._by_scene[running[-1]]
        if not self.passages or self.passages[-1].title:
            self.passages.append(Passage(None))
        return self.passages[-1]

    def luck(self) -> list[tuple[str, list[Luck]]]:
        """Each player's name and dice, the size that they rolled most first."""
        return [
            (self._names[user], sorted(sizes.values(), key=lambda size: -size.count))
            for user, sizes in self._luck.items()
        ]

    def _count_dice(self, entry: LogEntry) -> None:
        """Adds an entry's dice to the luck of its character's player, whoever pressed the button."""
        event, shares = entry.event, entry.event.shares()
        if shares is None:
            dice = [(die.sides, die.face) for die in event.dice]
            lots = [(self._owners.get(event.character or 0, (entry.user, "")), dice)] if dice else []
        else:
            lots = [(self._owners[who], list(own)) for who, own in shares.items() if who in self._owners]
        for (user, character), dice in lots:
            self._names.setdefault(user, f"{character}'s player")
            for sides, face in dice:
                size = self._luck[user].setdefault((sides, event.LOW_IS_GOOD), Luck(sides, 0, 0, event.LOW_IS_GOOD))
                size.count, size.total = size.count + 1, size.total + face
