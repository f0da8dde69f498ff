"""Judging the cost of following every hand of a term, step for step as `hands.enumerated` will."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log2
from typing import TYPE_CHECKING

from ..terms import AddOne, Explode, Filter, Keep, Operator, Pool, Reroll, Unique
from .bounds import explosion_depth, is_cut_off, multisets, sum_bounds
from .plans import DIE_COST, Plan, require_affordable

if TYPE_CHECKING:
    from icepool import Die


@dataclass
class _Hands:
    """Upper bounds on the hands that a term can hold, between one operator and the next."""

    pool: Pool
    values: int
    bits: float
    cost: float
    number: int = 1
    fewest: int = 0
    most: int = 0

    def deal(self) -> None:
        self.fewest = self.most = self.pool.count
        self.charge(multisets(self.most - 1, self.values + 1) * self.values, multisets(self.most, self.values + 1))
        self.number = multisets(self.most, self.values)

    def deal_apart(self) -> None:
        earlier = multisets(self.most - 1, self.values + 1)
        self.bits += 2 * self.most * log2(len(self.pool.faces))
        self.charge(earlier * self.values, self.number + earlier)

    def add_one(self) -> None:
        self.most, self.bits = self.most + 1, self.bits + log2(len(self.pool.faces))
        pairs = self.number * (self.values + 1)
        self.number = min(pairs, self.possible(self.fewest, self.most))
        self.charge(pairs, 3 * self.number)

    def possible(self, fewest: int, most: int) -> int:
        return multisets(most, self.values + (fewest < most))

    def charge(self, pairs: int, hands: int) -> None:
        self.cost += (
            4 * DIE_COST + pairs * (1.5 + self.most / 8 + self.bits / 400) + min(pairs, hands) * (8 + self.most)
        )
        require_affordable(self.cost)

    def keep(self, step: Keep) -> None:
        self.fewest, self.most = (len(range(size)[step.span(size)]) for size in (self.fewest, self.most))
        self.number = min(self.number, self.possible(self.fewest, self.most))

    def roll_on(self, step: Explode | Reroll, depth: int, kept: int | None) -> None:
        """Follows the bounds through a reroll or explosion.

        `kept` is how many dice the next operator keeps, if that is what it does.
        """
        sides, explodes, size = len(self.pool.faces), isinstance(step, Explode), self.most
        odd = self.values if not isinstance(self.pool.faces, range) else self.values - sides
        firing = min(step.firing(self.pool.faces) + odd, self.values) or 1
        quiet = min(sides - step.firing(self.pool.faces) + odd, self.values) or 1
        grown = size * (1 + depth) if explodes else size
        uneven = self.fewest < size
        self.most = grown if kept is None else min(kept, grown)
        self.fewest = min(self.fewest, self.most)
        ceiling = self.possible(0, self.most)
        # What n dice can bring: for an explosion, up to n that ended a chain and any number that did not.
        brought = [
            min(multisets(n, quiet + 1) * multisets(n * depth, firing + 1), ceiling)
            if explodes
            else min(multisets(n, self.values), ceiling)
            for n in range(size + 1)
        ]
        holding = [
            min(multisets(n, firing) * multisets(size - n, quiet + uneven), self.number) for n in range(size + 1)
        ]
        pairs = sum(min(hands, ceiling) * draws for hands, draws in zip(holding, brought, strict=True))
        one = min(quiet * multisets(depth, firing + 1), ceiling) if explodes else self.values
        self.bits += size * (depth if explodes else 1) * log2(sides)
        self.charge(one * (sum(brought[:-1]) + explodes * depth * firing), sum(brought) + explodes * depth * one)
        self.charge(pairs, 2 * (size + 1) * ceiling)
        self.number = min(pairs, self.possible(self.fewest, self.most))


def plan_enumerated(pool: Pool, one: Plan, steps: Sequence[Operator]) -> Plan:
    explosions = [step for step in steps if isinstance(step, Explode)]
    depth = max((explosion_depth(pool, step) for step in explosions), default=0)
    hands = _Hands(pool, one.outcomes, one.bits * pool.count, one.cost)
    hands.deal()
    for step, following in zip(steps, [*steps[1:], None], strict=True):
        hands.charge(2 * hands.number, hands.number)
        if isinstance(step, Keep):
            hands.keep(step)
        elif isinstance(step, Filter):
            hands.fewest = 0
        elif isinstance(step, Unique):
            hands.deal_apart()
        elif isinstance(step, AddOne):
            hands.add_one()
        elif isinstance(step, Explode | Reroll):
            hands.roll_on(
                step, depth, following.number if isinstance(following, Keep) and following.keeps_an_end else None
            )
    hands.charge(2 * hands.number, 0)

    def compute() -> "Die[int]":
        from .hands import enumerated

        return enumerated(one.compute(), pool, steps, depth)

    least, most = sum_bounds(pool, hands.fewest, hands.most)
    cutoff = depth if any(is_cut_off(pool, step) for step in explosions) else None
    return Plan(compute, least, most, min(hands.number, most - least + 1), hands.bits, hands.cost, cutoff)
