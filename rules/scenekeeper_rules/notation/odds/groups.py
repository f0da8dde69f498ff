"""Choosing how to work out a set, such as `{1d8, 1d6}kh1`, and judging what that will cost."""

from collections.abc import Sequence
from dataclasses import replace
from math import log2
from typing import TYPE_CHECKING, Any

from ..terms import Keep, ranks_kept
from ..tree import Across, Group, pools, written
from .bounds import count_values, multisets, span_of
from .plans import DIE_COST, FRACTION_COST, OUTCOME_COST, Plan, pairing_cost, require_affordable

if TYPE_CHECKING:
    from icepool import Die


def plan_scored(group: Group, member: Plan) -> Plan:
    """What one member adds to a set that keeps them all."""
    if not group.success:
        return member
    cost = member.cost + pairing_cost(member.outcomes * (4 if member.whole else FRACTION_COST), 3, member.bits, 0)

    def compute() -> "Die[Any]":
        return member.compute().unary_operator(group.score)

    return replace(member, compute=compute, least=-1, most=1, outcomes=3, cost=cost, whole=True)


def plan_chosen(group: Group, members: Sequence[Plan]) -> Plan:
    """A plan for a set that keeps or drops some of its members."""
    low, high = min(member.least for member in members), max(member.most for member in members)
    whole, bits = all(member.whole for member in members), sum(member.bits for member in members)
    values = sum(member.outcomes for member in members)
    values = min(values, high - low + 1) if whole else values
    places = ranks_kept(len(members), group.operators)
    by_rank = all(isinstance(step, Keep) for step in group.operators)
    is_end = by_rank and len(places) == 1 and places[0] in (0, len(members) - 1)
    if is_end:
        hands, cost = values, len(members) * pairing_cost(8 * values, 4 * values, bits, bits)
    else:
        hands, cost = _hands(group, members, values, bits)

    def compute() -> "Die[Any]":
        from .hands import chosen, end_of

        dice = [member.compute() for member in members]
        return end_of(group, dice, highest=places[0] > 0) if is_end else chosen(group, dice)

    scores = (-1, 1) if group.success else (low, high)
    ends = [score * kept for score in scores for kept in (len(places) * by_rank, len(places))]
    least, most = span_of(ends)
    outcomes = min(hands, most - least + 1) if whole else hands
    cost = cost * (1 if whole else FRACTION_COST / 2) + sum(member.cost for member in members)
    cutoff = min(filter(None, (member.cutoff for member in members)), default=None)
    return Plan(compute, least, most, outcomes, bits, cost, cutoff, whole)


def plan_across(node: Across, ends: Plan, *, exact: bool) -> Plan:
    """A plan for a choice among several terms' dice. `ends` has bounds on its total."""
    hands, sums, held, bits, cost = 1, 1, 0, 0.0, 0.0
    for pool in pools(node):
        size, values, (low, high) = _most_held(node, pool.count), count_values(pool), pool.extremes
        own = multisets(size, values)
        bits += pool.count * log2(len(pool.faces))
        cost += (pool.count + 2) * (DIE_COST + own * (values * (2 + size / 8 + bits / 400) + 8 + size))
        cost += values * 4 * OUTCOME_COST
        hands, sums, held = hands * own, sums * (size * (max(high, 0) - min(low, 0)) + 1), held + size
        require_affordable(cost + hands)
    # Working out the sum takes about a step for each of its characters.
    cost += min(hands, sums) * (10 + len(written(node.inner))) * (FRACTION_COST / 2 if exact else 1)
    cost += hands * (6 + held * (0.5 + len(node.operators) / 2) + bits / 400)

    def compute() -> "Die[Any]":
        from .hands import across

        return across(node, exact=exact)

    outcomes = min(hands, sums, ends.most - ends.least + 1) if ends.whole else min(hands, sums)
    return Plan(compute, ends.least, ends.most, outcomes, bits, cost + outcomes * OUTCOME_COST, whole=ends.whole)


def _most_held(node: Group | Across, size: int) -> int:
    """How many of these the first operator could keep, if the rest can be forgotten as they come."""
    first = node.operators[0]
    return min(first.number, size) if isinstance(first, Keep) and first.keeps_an_end else size


def _hands(group: Group, members: Sequence[Plan], values: int, bits: float) -> tuple[int, float]:
    """How many hands the members can make, and the cost of following them as `hands.chosen` will."""
    most = _most_held(group, len(members))
    hands, cost = 1, 0.0
    for held, member in enumerate(members, 1):
        pairs, size = hands * member.outcomes, min(held, most)
        hands = min(pairs, multisets(size, values))
        cost += 4 * DIE_COST + pairs * (2 + size / 8 + bits / 400) + (hands + member.outcomes) * (8 + size)
        require_affordable(cost)
    return hands, cost + hands * (6 + 2 * len(members)) * len(group.operators)
