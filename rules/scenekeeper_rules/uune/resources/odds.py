"""Exact odds of reaching a number, in whole-number arithmetic.

Only totals below the target are tracked. That is what cuts an endless chain of criticals short without losing anything.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import accumulate, count, product
from math import gcd, sqrt
from operator import mul
from statistics import NormalDist

from .throws import FACES, DiceRecipe

MOST_POINTS = 200
MOST_RESOURCES = 50
_TABLE_STEP = 50
EVEN, LIKELY = Fraction(1, 2), Fraction(9, 10)
# A plain resource's mean and variance, with and without chained criticals.
_MOMENTS = {True: (21 / 5, 266 / 25), False: (49 / 12, 385 / 48)}


@dataclass(frozen=True)
class Totals:
    """A distribution of totals from 0 up: each one's chance is its weight over `whole`. The rest lies beyond."""

    weights: Sequence[int]
    whole: int = 1

    @classmethod
    def nothing_yet(cls, size: int) -> "Totals":
        return cls([1] + [0] * (size - 1))

    @classmethod
    def reduced(cls, weights: Sequence[int], whole: int) -> "Totals":
        common = gcd(whole, *weights)
        return cls([weight // common for weight in weights], whole // common)

    def plus(self, other: "Totals") -> "Totals":
        sums = [sum(map(mul, self.weights, other.weights[total::-1])) for total in range(len(self.weights))]
        return self.reduced(sums, self.whole * other.whole)

    def plus_throw(self, recipe: DiceRecipe) -> "Totals":
        die, kept = _face_weights(recipe), _kept_weights(recipe)
        size, sides = len(self.weights), die.total()
        # Enough factors of `sides` for the longest chain that stays below the target, so every division is exact.
        scale = sides ** (size // min(recipe.criticals) + 1)
        settled, chaining = [0] * (size + 6), [0] * (size + 6)
        for total, weight in enumerate(self.weights):
            fresh, extra = weight * scale, chaining[total] // sides
            for face in FACES:
                critical = face in recipe.criticals
                (chaining if critical else settled)[total + face] += fresh * kept[face]
                (chaining if critical and recipe.chain else settled)[total + face] += extra * die[face]
        return self.reduced(settled[:size], self.whole * scale * kept.total())


def _face_weights(recipe: DiceRecipe) -> Counter[int]:
    return Counter(again if recipe.rerolls(face) else face for face, again in product(FACES, FACES))


def _kept_weights(recipe: DiceRecipe) -> Counter[int]:
    die = _face_weights(recipe)
    if recipe.mode is None:
        return die
    kept: Counter[int] = Counter()
    for first, second in product(FACES, FACES):
        kept[recipe.keep((first, second))] += die[first] * die[second]
    return kept


@lru_cache(maxsize=64)
def values_of(recipe: DiceRecipe, size: int) -> Totals:
    """What one resource is worth, for each value below `size`."""
    dice = Totals.nothing_yet(size + recipe.wounds)
    for _ in range(recipe.dice):
        dice = dice.plus_throw(recipe)
    return Totals([sum(dice.weights[: recipe.wounds + 1]), *dice.weights[recipe.wounds + 1 :]], dice.whole)


def chances(recipes: Sequence[DiceRecipe], needed: int) -> list[Fraction]:
    """The chances of reaching `needed` with none of these resources, with the first, the first two, and so on."""
    if needed <= 0:
        return [Fraction(1)] * (len(recipes) + 1)
    values = (values_of(recipe, needed) for recipe in recipes)
    running = accumulate(values, Totals.plus, initial=Totals.nothing_yet(needed))
    return [1 - Fraction(sum(totals.weights), totals.whole) for totals in running]


@dataclass(frozen=True)
class Outlook:
    """How many more plain resources give even odds, and how many give 90%."""

    even: int
    likely: int
    exact: bool


@cache
def _plain_table(chain: bool, size: int) -> dict[Fraction, list[int]]:
    """For each chance, the fewest plain resources that reach 1, 2, 3... points with it."""
    table: dict[Fraction, list[int]] = {EVEN: [], LIKELY: []}
    totals, plain = Totals.nothing_yet(size), DiceRecipe(chain=chain)
    for resources in count(1):
        totals = totals.plus_throw(plain)
        short = list(accumulate(totals.weights))
        for wanted, fewest in table.items():
            most_short = int((1 - wanted) * totals.whole)
            fewest += [resources for weight in short[len(fewest) :] if weight <= most_short]
        if len(table[LIKELY]) == size:
            break
    return table


def outlook(needed: int, *, chain: bool) -> Outlook:
    if needed <= MOST_POINTS:
        # The cost grows with the cube of the size, and most scenes need only the smallest.
        table = _plain_table(chain, -(-needed // _TABLE_STEP) * _TABLE_STEP)
        return Outlook(table[EVEN][needed - 1], table[LIKELY][needed - 1], exact=True)
    return Outlook(_estimate(needed, EVEN, chain), _estimate(needed, LIKELY, chain), exact=False)


def _estimate(needed: int, wanted: Fraction, chain: bool) -> int:
    """Solves mean × n − z × √(variance × n) = needed for n, by the normal approximation."""
    mean, variance = _MOMENTS[chain]
    spread = NormalDist().inv_cdf(float(wanted)) * sqrt(variance)
    return round(((spread + sqrt(spread**2 + 4 * mean * needed)) / (2 * mean)) ** 2)
