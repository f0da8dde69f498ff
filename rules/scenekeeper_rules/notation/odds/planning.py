"""A plan for a whole expression. Making one is quick, and refuses what would cost too much."""

import math
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial, reduce
from typing import TYPE_CHECKING, Any

from ...core.refusal import Refusal
from .. import limits
from ..arithmetic import DIVIDING, ROUNDINGS, applied, calculate, plain_value
from ..terms import Number, Pool
from ..tree import (
    Across,
    Applied,
    Bracketed,
    Chain,
    Expression,
    Group,
    Labelled,
    Name,
    Negated,
    Node,
    Scaled,
    parts,
    pools,
    rebuilt,
)
from .bounds import span_of, sum_bounds
from .groups import plan_across, plan_chosen, plan_scored
from .plans import DIE_COST, FRACTION_COST, OUTCOME_COST, Plan, pairing_cost, require_affordable
from .pools import plan_pool

if TYPE_CHECKING:
    from icepool import Die

_MOST_SPREAD = 20


def plan(expressions: Sequence[Expression]) -> list[Plan]:
    """A plan for each expression. They share one limit on cost."""
    plans = [_plan(expression.body) for expression in expressions]
    require_affordable(
        sum(each.cost + pairing_cost(each.outcomes, each.outcomes, each.bits, each.bits) for each in plans)
    )
    return plans


def _plan(node: Node, *, exact: bool = False) -> Plan:
    if isinstance(node, Pool):
        return plan_pool(node) if node.count else _certain(0)
    if not pools(node):
        return _certain(plain_value(node, exact=exact))
    if isinstance(node, Chain):
        whole = _plan(node.first, exact=exact)
        for sign, operand in node.rest:
            whole = _combined(whole, sign, _plan(operand, exact=exact), exact=exact)
        return whole
    if isinstance(node, Group):
        return _grouped(node, [_plan(member, exact=exact) for member in node.members])
    if isinstance(node, Across):
        return _across(node, exact=exact)
    if isinstance(node, Applied):
        return _applied(node.function, _plan(node.inner, exact=exact or node.function in ROUNDINGS))
    assert isinstance(node, Negated | Bracketed | Labelled)
    inner = _plan(node.inner, exact=exact)
    return _combined(_certain(0), "-", inner) if isinstance(node, Negated) else inner


def _across(node: Across, *, exact: bool) -> Plan:
    """Where a few dice are only added up, it does not matter whose they are, and a set of them is far cheaper."""
    inner, terms = node.inner, pools(node)
    is_sum = isinstance(inner, Chain) and all(sign == "+" for sign, _ in inner.rest)
    others = [part for part in parts(inner) if not isinstance(part, Pool)]
    if is_sum and not any(map(pools, others)) and sum(pool.count for pool in terms) <= _MOST_SPREAD:
        dice = tuple(replace(pool, count=1) for pool in terms for _ in range(pool.count))
        return _plan(Chain(Group(dice, node.operators), tuple(("+", part) for part in others)), exact=exact)
    return plan_across(node, _plan(rebuilt(inner, _two_ended), exact=exact), exact=exact)


def _two_ended(leaf: Pool | Name | Scaled) -> Pool:
    """One die whose faces are the least and the most that any of a term's dice add up to."""
    assert isinstance(leaf, Pool)
    return Pool(1, sum_bounds(leaf, 0, leaf.count))


def _certain(value: Number) -> Plan:
    def compute() -> "Die[Any]":
        from icepool import Die

        return Die([value])

    least, most = math.floor(value), math.ceil(value)
    return Plan(compute, least, most, 1, 0, DIE_COST + OUTCOME_COST, whole=isinstance(value, int))


def _grouped(group: Group, members: Sequence[Plan]) -> Plan:
    if group.operators:
        return plan_chosen(group, members)
    return reduce(lambda left, right: _combined(left, "+", right), (plan_scored(group, each) for each in members))


def _applied(function: str, inner: Plan) -> Plan:
    def compute() -> "Die[Any]":
        return inner.compute().unary_operator(partial(applied, function))

    rounds = function in ROUNDINGS
    least, most = (inner.least, inner.most) if rounds else (0, max(-inner.least, inner.most))
    whole = rounds or inner.whole
    outcomes = min(inner.outcomes, most - least + 1) if whole else inner.outcomes
    cost = inner.cost + DIE_COST + inner.outcomes * OUTCOME_COST * (2 if function == "abs" and whole else FRACTION_COST)
    return replace(inner, compute=compute, least=least, most=most, outcomes=outcomes, cost=cost, whole=whole)


def _combined(left: Plan, sign: str, right: Plan, *, exact: bool = False) -> Plan:
    least, most = span_of(_ends(left, sign, right, exact=exact))
    whole = left.whole and right.whole and not (exact and (sign == "/" or (sign == "^" and right.least < 0)))
    pairs = left.outcomes * right.outcomes
    outcomes = min(pairs, most - least + 1) if whole else pairs
    cost = pairing_cost((4 if sign == "^" else 2) * pairs, outcomes, left.bits, right.bits) * (
        1 if whole else FRACTION_COST
    )
    cutoff = min(filter(None, (left.cutoff, right.cutoff)), default=None)

    def compute() -> "Die[Any]":
        operand = right.compute()
        if sign in DIVIDING and 0 in operand:
            raise Refusal("That can divide by zero, so it has no odds. Divide by something that cannot be 0.")
        return left.compute().binary_operator(operand, lambda one, other: calculate(one, sign, other, exact=exact))

    return Plan(compute, least, most, outcomes, left.bits + right.bits, left.cost + right.cost + cost, cutoff, whole)


def _ends(left: Plan, sign: str, right: Plan, *, exact: bool) -> list[int]:
    """Some numbers, between the least and the most of which the result must lie."""
    if sign == "+":
        return [left.least + right.least, left.most + right.most]
    if sign == "-":
        return [left.least - right.most, left.most - right.least]
    if sign == "*":
        return [one * other for one in (left.least, left.most) for other in (right.least, right.most)]
    if sign == "^":
        size = max(-left.least, left.most, 1) ** min(max(right.most, 0), limits.POWER)
        size = size if left.whole or right.least >= 0 else limits.TOTAL
        return [-size if left.least < 0 else 0, size]
    if sign == "%":
        return [0, right.least, right.most]
    if not right.whole and right.least <= 0 <= right.most:
        return [-limits.TOTAL, limits.TOTAL]
    divisors = [n for n in (right.least, right.most, -1, 1) if n and right.least <= n <= right.most] or [1]
    quotients = [Fraction(one, other) for one in (left.least, left.most) for other in divisors]
    return [*map(math.floor, quotients), *map(math.ceil, quotients if exact else ())]
