"""A task's Time against its Buffer, and the exact chance that more resources save it."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import Self

from ...core.dice import Die
from ...core.model import Model
from ...core.table import Table
from ..definitions import MOST_SEVERITY
from ..scenes.state import Buffer, ClassicScene, Task

SIDES = 6


class Race(Model):
    """A task's Time against its Buffer. Ticks, resolving and the odds all read it, so that they cannot disagree."""

    time: int
    # None where there is no Buffer, or the viewer may not see it.
    buffer: int | None = None
    hidden: bool = False
    # The Ticks that the task sees even with no Buffer left.
    grace: int = 0

    @property
    def shortfall(self) -> int | None:
        """The minutes that must still come off Time, or None if that is a secret."""
        if self.buffer is None:
            return None if self.hidden else 0
        return max(0, self.time - max(self.buffer, self.grace))

    @property
    def in_grace(self) -> bool:
        """Whether the Ticks that it is sure to see count for more than its Buffer, and it needs them."""
        return self.buffer is not None and self.buffer < min(self.time, self.grace)

    def public(self) -> Self:
        return self.but(buffer=None) if self.hidden else self

    def tell(self) -> str:
        if self.buffer is None:
            return f"Time {self.time}, {'Buffer hidden' if self.hidden else 'no Buffer'}"
        return f"Time {self.time}, Buffer {self.buffer}{' (hidden)' if self.hidden else ''}"


def race_of(table: Table, task: Task) -> Race:
    """The task's race. Inside a move it holds a hidden Buffer too, so an event takes its `public()`."""
    grace = 1 + task.fresh if table.get(ClassicScene, task.scene).round else 0
    buffer = table.maybe(Buffer, task.buffer)
    if buffer is None:
        return Race(time=task.time, hidden=table.looking and task.buffer is not None, grace=grace)
    left = max(0, buffer.minutes - task.late)
    return Race(time=task.time, buffer=left, hidden=buffer.audience is not None, grace=grace)


def with_faces(source: str, dice: Sequence[Die]) -> str:
    return f"{source}: {' + '.join(str(die.face) for die in dice)}" if dice else source


@cache
def _ways(dice: int) -> Counter[int]:
    """How many throws of this many d6 give each total."""
    if not dice:
        return Counter({0: 1})
    ways: Counter[int] = Counter()
    for total, count in _ways(dice - 1).items():
        ways.update({total + face: count for face in range(1, SIDES + 1)})
    return ways


def chance(shortfall: int, resources: int = 1, skill: int = 0) -> Fraction:
    """The chance that this many resources, each with this skill level, take off at least `shortfall` minutes."""
    enough = sum(count for total, count in _ways(resources).items() if total + resources * skill >= shortfall)
    return Fraction(enough, SIDES**resources)


def unaided(difficulty: int, severity: int) -> Fraction:
    """The chance that a new task succeeds with no resource at all."""
    in_time = (count * chance(time, MOST_SEVERITY - severity) for time, count in _ways(difficulty).items())
    return Fraction(sum(in_time), SIDES**difficulty)
