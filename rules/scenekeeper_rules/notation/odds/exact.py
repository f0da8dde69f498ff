"""The odds themselves, as plain numbers."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from operator import mul

from ..arithmetic import constant
from ..terms import COMPARISONS
from ..tree import Expression
from .planning import plan


@dataclass(frozen=True)
class Odds:
    """The chance of each total of one roll."""

    expression: Expression
    # From the lowest, each with a weight above 0.
    totals: tuple[int, ...]
    weights: tuple[int, ...]
    cutoff: int | None

    @cached_property
    def _below(self) -> list[int]:
        return list(accumulate(self.weights, initial=0))

    @property
    def ways(self) -> int:
        return self._below[-1]

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(map(mul, self.totals, self.weights)), self.ways)

    @property
    def success(self) -> Fraction | None:
        target = self.expression.target
        if target is None:
            return None
        meets, number = COMPARISONS[target.sign], constant(target.number)
        return Fraction(
            sum(w for total, w in zip(self.totals, self.weights, strict=True) if meets(total, number)), self.ways
        )

    def ways_below(self, total: int) -> int:
        return self._below[bisect_left(self.totals, total)]

    def at_least(self, total: int) -> Fraction:
        return 1 - Fraction(self.ways_below(total), self.ways)

    def beats(self, other: "Odds") -> Fraction:
        wins = sum(map(mul, map(other.ways_below, self.totals), self.weights))
        return Fraction(wins, self.ways * other.ways)

    def quantile(self, share: Fraction) -> int:
        """The lowest total that more than this share of rolls do not pass."""
        return self.totals[bisect_right(self._below, share * self.ways) - 1]


def odds(expressions: Sequence[Expression]) -> list[Odds]:
    """Works out the odds of each expression. It can take a second or two, so a bot runs it in another process."""
    found = []
    for expression, planned in zip(expressions, plan(expressions), strict=True):
        die = planned.compute()
        found.append(Odds(expression, tuple(die.outcomes()), tuple(die.quantities()), planned.cutoff))
    return found
