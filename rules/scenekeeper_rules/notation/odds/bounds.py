"""What can be said of a dice term without working out its odds."""

from collections.abc import Sequence
from math import ceil, comb, log

from .. import limits
from ..terms import Clamp, Explode, Pool
from .plans import COST_LIMIT

# Explosions are followed until a longer chain, on any of a term's dice, is less likely than this.
NEGLIGIBLE = 1e-7


def count_values(pool: Pool) -> int:
    """How many values one die can hold."""
    faces = len(pool.different_faces) * (1 + pool.penetrates)
    least, most = pool.extremes
    return min(faces + sum(isinstance(step, Clamp) for step in pool.operators), most - least + 1)


def score_bounds(pool: Pool) -> tuple[int, int]:
    return (-bool(pool.failure), 1) if pool.success else pool.extremes


def sum_bounds(pool: Pool, fewest: int, most: int) -> tuple[int, int]:
    """Bounds on the score of some number of dice."""
    ends = [score * dice for score in score_bounds(pool) for dice in (fewest, most)]
    return min(ends), max(ends)


def span_of(ends: Sequence[int]) -> tuple[int, int]:
    """The least and the most of these, as far as a total can go."""
    return max(min(*ends, limits.TOTAL), -limits.TOTAL), min(max(*ends, -limits.TOTAL), limits.TOTAL)


def explosion_depth(pool: Pool, step: Explode) -> int:
    again = step.firing(pool.faces) / len(pool.faces)
    return max(ceil(log(NEGLIGIBLE / pool.count) / log(again)), 1) if again and not step.once else 1


def is_cut_off(pool: Pool, step: Explode) -> bool:
    """Whether a real roll could go on for longer than its odds are followed."""
    return not step.once and step.firing(pool.faces) > 0


def multisets(size: int, values: int) -> int:
    """How many hands some dice can make, in any order. Past the limit, the number is not exact."""
    return COST_LIMIT if min(size, values - 1) > 20 else min(comb(size + values - 1, size), COST_LIMIT)
