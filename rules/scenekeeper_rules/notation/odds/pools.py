"""Choosing how to work out one dice term, and judging what that will cost."""

from collections.abc import Sequence
from itertools import takewhile
from math import log2
from typing import TYPE_CHECKING

from ..terms import Clamp, Explode, Filter, Keep, Operator, Pool, Reroll, ranks_kept
from .bounds import count_values, explosion_depth, is_cut_off, multisets, score_bounds, sum_bounds
from .enumeration import plan_enumerated
from .plans import COST_LIMIT, DIE_COST, OUTCOME_COST, Plan, pairing_cost, require_affordable, summed

if TYPE_CHECKING:
    from icepool import Die

# icepool recurses once or twice for each face of a sorted pool.
_SORTED_FACES = 200


def plan_pool(pool: Pool) -> Plan:
    """A plan for a term that has at least one die."""
    first = list(takewhile(_is_simple, pool.operators))
    rest = pool.operators[len(first) :]
    one = _plan_die(pool, first)
    if not rest:
        return summed(_plan_scored(pool, one), pool.count)
    if isinstance(rest[0], Explode) and all(map(_is_simple, rest[1:])):
        return summed(_plan_exploded(pool, one, rest[0], rest[1:]), pool.count)
    if len(rest) == 1 and isinstance(rest[0], Filter):
        return summed(_plan_filtered(pool, one, rest[0]), pool.count)
    keeps = [step for step in rest if isinstance(step, Keep)]
    return _plan_kept(pool, one, keeps) if len(keeps) == len(rest) else plan_enumerated(pool, one, rest)


def _is_simple(step: Operator) -> bool:
    return isinstance(step, Clamp | Reroll)


def _simple_cost(pool: Pool, steps: Sequence[Operator]) -> float:
    passes = 2 + sum(8 if isinstance(step, Reroll) else 1 for step in steps)
    return passes * (DIE_COST + count_values(pool) * OUTCOME_COST)


def _simple_bits(pool: Pool, steps: Sequence[Operator]) -> float:
    return log2(len(pool.faces)) * (1 + sum(isinstance(step, Reroll) for step in steps))


def _plan_die(pool: Pool, steps: Sequence[Operator]) -> Plan:
    def compute() -> "Die[int]":
        from .singles import changed, fresh

        return changed(fresh(pool), pool, steps)

    return Plan(compute, *pool.extremes, count_values(pool), _simple_bits(pool, steps), _simple_cost(pool, steps))


def _plan_scored(pool: Pool, one: Plan) -> Plan:
    def compute() -> "Die[int]":
        from .singles import scored

        return scored(one.compute(), pool)

    least, most = score_bounds(pool)
    return Plan(compute, least, most, min(one.outcomes, most - least + 1), one.bits, one.cost)


def _plan_filtered(pool: Pool, one: Plan, step: Filter) -> Plan:
    def compute() -> "Die[int]":
        return one.compute().unary_operator(lambda value: pool.score(value) if step.keeps(value) else 0)

    least, most = sum_bounds(pool, 0, 1)
    return Plan(compute, least, most, min(one.outcomes + 1, most - least + 1), one.bits, 2 * one.cost)


def _plan_exploded(pool: Pool, one: Plan, step: Explode, after: Sequence[Operator]) -> Plan:
    depth, link = explosion_depth(pool, step), _plan_scored(pool, one)
    firing = link.outcomes if after else min(step.firing(pool.faces) + 1, link.outcomes)
    bits, cost, outcomes = _simple_bits(pool, after), one.cost + 6 * _simple_cost(pool, after), link.outcomes
    for extra in range(1, depth + 1):
        pairs = outcomes * firing
        outcomes = min(pairs + link.outcomes, (extra + 1) * (max(link.most, 0) - min(link.least, 0)) + 1)
        cost += pairing_cost(pairs, 4 * outcomes, bits * extra, bits) + 2 * DIE_COST
        require_affordable(cost)

    def compute() -> "Die[int]":
        from .singles import exploded

        return exploded(one.compute(), pool, step, after, depth)

    least, most = sum_bounds(pool, 1, depth + 1)
    return Plan(
        compute, least, most, outcomes, one.bits + bits * depth, cost, depth if is_cut_off(pool, step) else None
    )


def _plan_kept(pool: Pool, one: Plan, keeps: Sequence[Keep]) -> Plan:
    places = ranks_kept(pool.count, keeps)
    if len(places) == pool.count:
        return summed(_plan_scored(pool, one), pool.count)
    least, most = sum_bounds(pool, len(places), len(places))
    outcomes, bits = min(most - least + 1, multisets(len(places), one.outcomes)), one.bits * pool.count
    # icepool walks in from the nearer end, one face at a time, until it has passed the kept dice.
    walked = min(places.stop, pool.count - places.start)
    if walked == 1:
        cost = pairing_cost(4 * one.outcomes, 4 * one.outcomes, bits, bits)
    else:
        require_affordable(COST_LIMIT * one.outcomes / _SORTED_FACES)
        moves = one.outcomes * (walked + 1) * (walked + 2) / 2
        cost = moves * (30 + one.outcomes / 2 + outcomes * (0.5 + bits / 4000)) + one.outcomes * pool.count * (
            5 + bits / 50
        )
        cost += pool.count**2 * (0.2 + bits / 10_000)

    def compute() -> "Die[int]":
        from .hands import kept

        return kept(one.compute(), pool, places)

    return Plan(compute, least, most, outcomes, bits, one.cost + cost)
