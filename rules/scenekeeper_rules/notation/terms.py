"""A dice term, such as `4d6ro1kh3`. Each part prints in its one standard spelling."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from ..core.dice import Mode
from ..core.refusal import Refusal

# A fraction arises only inside floor, ceil or round.
Number = int | Fraction
COMPARISONS: dict[str, Callable[[Number, Number], bool]] = {
    "=": operator.eq,
    "<>": operator.ne,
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

    def holds(self, value: Number) -> bool:
        return COMPARISONS[self.sign](value, self.number)

    @property
    def signed(self) -> str:
        return f"{self.sign}{self.number}"

    def __str__(self) -> str:
        """Its spelling after an operator's letters, where a bare number means "equal to"."""
        return str(self.number) if self.sign == "=" and self.number >= 0 else self.signed


@dataclass(frozen=True, slots=True)
class Keep:
    """An operator that keeps or drops the highest or lowest dice, or keeps the middle ones."""

    number: int
    highest: bool = True
    drops: bool = False
    middle: bool = False

    @property
    def keeps_an_end(self) -> bool:
        """Whether a die that it would drop from some of the dice is sure to be dropped from all of them."""
        return not (self.drops or self.middle)

    def span(self, dice: int) -> slice:
        """Which of this many dice stay, once they are sorted from the lowest."""
        named = min(self.number, dice)
        if self.middle:
            return slice((dice - named) // 2, (dice - named) // 2 + named)
        cut = dice - named if self.highest else named
        return slice(cut, dice) if self.highest != self.drops else slice(0, cut)

    def __str__(self) -> str:
        return f"{'d' if self.drops else 'k'}{'m' if self.middle else 'h' if self.highest else 'l'}{self.number}"


@dataclass(frozen=True, slots=True)
class Filter:
    """An operator that keeps or drops the dice whose faces meet any of its conditions."""

    on: tuple[Condition, ...]
    drops: bool = False

    def keeps(self, value: Number) -> bool:
        return any(condition.holds(value) for condition in self.on) != self.drops

    def __str__(self) -> str:
        return "".join(f"{'p' if self.drops else 'k'}{condition.signed}" for condition in self.on)


Choice = Keep | Filter


def ranks_kept(size: int, steps: Sequence[Choice]) -> range:
    """Which of this many values stay, counted from the lowest, if no filter takes any."""
    ranks = range(size)
    for step in steps:
        if isinstance(step, Keep):
            ranks = ranks[step.span(len(ranks))]
    return ranks


def kept_places(values: Sequence[Number], steps: Sequence[Choice]) -> list[int]:
    """The places of the values that these operators leave."""
    places = sorted(range(len(values)), key=values.__getitem__)
    for step in steps:
        if isinstance(step, Keep):
            places = places[step.span(len(places))]
        else:
            places = [place for place in places if step.keeps(values[place])]
    return places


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

    # True if each added die is worth one less than it shows.
    penetrates: bool = False
    # True if an added die adds no other.
    once: bool = False

    def __str__(self) -> str:
        if self.once:
            return "".join(f"eo{condition}" for condition in self.on)
        if self.penetrates:
            return "".join(f"!p{condition.signed}" for condition in self.on)
        return "".join(f"{'e' if condition.sign == '=' else '!'}{condition}" for condition in self.on)


@dataclass(frozen=True, slots=True)
class Reroll(Trigger):
    """An operator that replaces each face that fires it."""

    once: bool = False

    def __str__(self) -> str:
        return "".join(f"{'ro' if self.once else 'rr'}{condition}" for condition in self.on)


@dataclass(frozen=True, slots=True)
class AddOne(Trigger):
    """An operator that adds a single die, however many faces fire it."""

    def __str__(self) -> str:
        return "".join(f"ra{condition}" for condition in self.on)


@dataclass(frozen=True, slots=True)
class Unique:
    """An operator that rerolls each die that shows the same as an earlier one. It is always a term's first."""

    # The faces that may not repeat. None stands for all.
    only: Condition | None = None
    once: bool = False

    def covers(self, value: int) -> bool:
        return self.only is None or self.only.holds(value)

    def __str__(self) -> str:
        return f"{'uo' if self.once else 'u'}{self.only.signed if self.only else ''}"


@dataclass(frozen=True, slots=True)
class Clamp:
    """An operator that raises faces to a floor, or lowers them to a ceiling."""

    number: int
    floor: bool

    def applied(self, value: int) -> int:
        return max(value, self.number) if self.floor else min(value, self.number)

    def __str__(self) -> str:
        return f"{'mi' if self.floor else 'ma'}{self.number}"


Operator = Keep | Filter | Explode | Reroll | AddOne | Unique | Clamp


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
    def different_faces(self) -> range | tuple[int, ...]:
        return self.faces if isinstance(self.faces, range) else tuple(set(self.faces))

    @property
    def penetrates(self) -> bool:
        return any(isinstance(step, Explode) and step.penetrates for step in self.operators)

    @property
    def extremes(self) -> tuple[int, int]:
        """The least and the most that one die can be worth, at any point."""
        faces = (1, len(self.faces)) if isinstance(self.faces, range) else self.faces
        least, most = min(faces) - self.penetrates, max(faces)
        for step in self.operators:
            if isinstance(step, Clamp):
                least, most = min(least, step.applied(most)), max(most, step.applied(least))
        return least, most

    def __str__(self) -> str:
        return self.spelled(compared=False)

    def spelled(self, *, compared: bool) -> str:
        """The term in its standard spelling. `compared` says that a target follows it."""
        steps = [str(step) for step in self.operators]
        on_highest = (Condition("=", highest(self.faces)),)
        ending = counting(self.success, self.failure)
        for index, step in enumerate(self.operators):
            following = steps[index + 1] if index + 1 < len(steps) else ending or ">" * compared
            # A comparison or a "p" straight after a bare "!" would be read as part of it.
            if step == Explode(on_highest) and not following.startswith(tuple("<>=p!")):
                steps[index] = "!"
            elif step == Explode(on_highest, penetrates=True) and not following:
                steps[index] = "!p"
            elif isinstance(step, Unique) and following.startswith(tuple("<>=")) and ending:
                steps[index] += " "
        return f"{self.count}{self.die}{''.join(steps)}{ending}"


def counting(success: Condition | None, failure: Condition | None) -> str:
    """The spelling of a count of successes, as in `>=7f1`."""
    return f"{success.signed if success else ''}{f'f{failure}' if failure else ''}"


def highest(faces: range | tuple[int, ...]) -> int:
    return len(faces) if isinstance(faces, range) else max(faces)


def can_lean(pool: Pool) -> bool:
    return pool.count == 1 and pool.faces == D20 and not any(isinstance(step, Keep) for step in pool.operators)


def leaning(pool: Pool, mode: Mode) -> Pool:
    """A d20 with advantage or disadvantage."""
    if not can_lean(pool):
        raise Refusal(f"{mode[:3]} is for a single d20, as in 1d20+5 {mode[:3]}, so it does not fit {pool}.")
    return replace(pool, count=2, operators=(*pool.operators, Keep(1, highest=mode == "advantage")))
