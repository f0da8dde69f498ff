"""A dice term, such as `4d6ro1kh3`. Each part prints in its one standard spelling."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ..core.dice import Mode
from ..core.refusal import Refusal

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "=": operator.eq,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
FATE = (-1, 0, 1)
_FEW_FACES = 8
D20 = range(1, 21)


@dataclass(frozen=True, slots=True)
class Condition:
    """A test of a face, such as `<3`."""

    sign: str
    number: int

    def holds(self, value: int) -> bool:
        return COMPARISONS[self.sign](value, self.number)

    def __str__(self) -> str:
        """Its spelling after an operator's letters, where a bare number means "equal to"."""
        return str(self.number) if self.sign == "=" and self.number >= 0 else f"{self.sign}{self.number}"


@dataclass(frozen=True, slots=True)
class Keep:
    """An operator that keeps or drops the highest or lowest dice."""

    number: int
    highest: bool = True
    drops: bool = False

    def span(self, dice: int) -> slice:
        """Which of this many dice stay, once they are sorted from the lowest."""
        named = min(self.number, dice)
        cut = dice - named if self.highest else named
        return slice(cut, dice) if self.highest != self.drops else slice(0, cut)

    def __str__(self) -> str:
        return f"{'d' if self.drops else 'k'}{'h' if self.highest else 'l'}{self.number}"


@dataclass(frozen=True, slots=True)
class Trigger:
    """An operator that rolls more dice for the faces that meet any of its conditions."""

    on: tuple[Condition, ...]

    def fires(self, value: int) -> bool:
        if len(self.on) == 1:
            return self.on[0].holds(value)
        return any(condition.holds(value) for condition in self.on)

    def firing(self, faces: Sequence[int]) -> int:
        """How many of the faces fire it, without visiting each side of a d1000000."""
        if not isinstance(faces, range) or len(faces) <= _FEW_FACES:
            return sum(map(self.fires, faces))
        edges = {edge for c in self.on for edge in (c.number, c.number + 1) if edge in faces}
        starts = sorted({faces.start, *edges})
        return sum(stop - at for at, stop in zip(starts, [*starts[1:], faces.stop], strict=True) if self.fires(at))


@dataclass(frozen=True, slots=True)
class Explode(Trigger):
    """An operator that adds a die for each face that fires it."""

    def __str__(self) -> str:
        return "".join(f"{'e' if condition.sign == '=' else '!'}{condition}" for condition in self.on)


@dataclass(frozen=True, slots=True)
class Reroll(Trigger):
    """An operator that replaces each face that fires it."""

    once: bool = False

    def __str__(self) -> str:
        return "".join(f"{'ro' if self.once else 'rr'}{condition}" for condition in self.on)


@dataclass(frozen=True, slots=True)
class Clamp:
    """An operator that raises faces to a floor, or lowers them to a ceiling."""

    number: int
    floor: bool

    def applied(self, value: int) -> int:
        return max(value, self.number) if self.floor else min(value, self.number)

    def __str__(self) -> str:
        return f"{'mi' if self.floor else 'ma'}{self.number}"


Operator = Keep | Explode | Reroll | Clamp


@dataclass(frozen=True, slots=True)
class Pool:
    """A dice term: so many like dice, their operators, and what counts as a success."""

    count: int
    faces: range | tuple[int, ...]
    operators: tuple[Operator, ...] = ()
    success: Condition | None = None
    failure: Condition | None = None

    def score(self, value: int) -> int:
        """What a kept die adds to the term."""
        if self.success is None:
            return value
        return self.success.holds(value) - (self.failure is not None and self.failure.holds(value))

    @property
    def die(self) -> str:
        if isinstance(self.faces, range):
            return f"d{len(self.faces)}"
        return "dF" if self.faces == FATE else f"d{{{','.join(map(str, self.faces))}}}"

    @property
    def extremes(self) -> tuple[int, int]:
        """The least and the most that one die can be worth, at any point."""
        faces = (1, len(self.faces)) if isinstance(self.faces, range) else self.faces
        least, most = min(faces), max(faces)
        for step in self.operators:
            if isinstance(step, Clamp):
                least, most = min(least, step.applied(most)), max(most, step.applied(least))
        return least, most

    def __str__(self) -> str:
        return self.spelled(compared=False)

    def spelled(self, *, compared: bool) -> str:
        """The term in its standard spelling. `compared` says that a target follows it."""
        steps = [str(step) for step in self.operators]
        on_highest = Explode((Condition("=", highest(self.faces)),))
        # A comparison straight after a bare "!" would be read as what explodes.
        for index, step in enumerate(self.operators[:-1] if self.success or compared else self.operators):
            if step == on_highest:
                steps[index] = "!"
        success = f"{self.success.sign}{self.success.number}" if self.success else ""
        return f"{self.count}{self.die}{''.join(steps)}{success}{f'f{self.failure}' if self.failure else ''}"


def highest(faces: range | tuple[int, ...]) -> int:
    return len(faces) if isinstance(faces, range) else max(faces)


def can_lean(pool: Pool) -> bool:
    return pool.count == 1 and pool.faces == D20 and not any(isinstance(step, Keep) for step in pool.operators)


def leaning(pool: Pool, mode: Mode) -> Pool:
    """A d20 with advantage or disadvantage."""
    if not can_lean(pool):
        raise Refusal(f"{mode[:3]} is for a single d20, as in 1d20+5 {mode[:3]}, so it does not fit {pool}.")
    return replace(pool, count=2, operators=(*pool.operators, Keep(1, highest=mode == "advantage")))
