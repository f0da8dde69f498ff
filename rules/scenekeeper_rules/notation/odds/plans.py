"""A distribution that has not been computed yet, with bounds on its size and on the work that it will take."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from operator import add
from typing import TYPE_CHECKING, Any

from ...core.refusal import Refusal

if TYPE_CHECKING:
    from icepool import Die

# Cost is counted in steps of about a microsecond on a small server.
COST_LIMIT = 2_000_000
# Making a die, and each of its outcomes, costs icepool this many steps.
DIE_COST = 60
OUTCOME_COST = 4
# Arithmetic on fractions is this many times as slow.
FRACTION_COST = 12


@dataclass(frozen=True)
class Plan:
    """A way to compute a distribution, with bounds on its size and cost."""

    compute: Callable[[], "Die[Any]"]
    least: int
    most: int
    outcomes: int
    # The size of its weights, which slows every sum and product.
    bits: float
    cost: float
    # The most extra dice that one die's explosions are followed for, if there are any.
    cutoff: int | None = None
    # False if its outcomes may be fractions, of which any number can lie between `least` and `most`.
    whole: bool = True

    def __post_init__(self) -> None:
        require_affordable(self.cost)


def require_affordable(cost: float) -> None:
    if cost > COST_LIMIT:
        raise Refusal(
            "That is too large to work out exactly, and I never estimate. Try fewer dice, smaller dice or fewer "
            "operators: 100d6, 20d100 and 20d20kh5 are all within the limit."
        )


def pairing_cost(pairs: float, outcomes: float, bits: float, other_bits: float) -> float:
    """The cost of combining every outcome of one die with every outcome of another."""
    weight = 0.4 + (bits + other_bits) / 12_000 + bits * other_bits / 400_000
    return DIE_COST + pairs * weight + outcomes * OUTCOME_COST


def summed(one: Plan, count: int) -> Plan:
    """The sum of `count` like dice, for a count of 1 or more."""
    cost, outcomes = one.cost, one.outcomes
    for held in range(1, count):
        pairs = outcomes * one.outcomes
        # Dice in another order give the same sum, which matters where faces are few and far apart.
        outcomes = min(outcomes * (one.outcomes + held) // (held + 1) + 1, (held + 1) * (one.most - one.least) + 1)
        cost += pairing_cost(pairs, outcomes, one.bits * held, one.bits)
        require_affordable(cost)

    def compute() -> "Die[int]":
        # Not `count @ die`, which recurses once a die and keeps every partial sum.
        return reduce(add, [one.compute()] * count)

    return Plan(compute, one.least * count, one.most * count, outcomes, one.bits * count, cost, one.cutoff)
