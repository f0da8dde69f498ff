"""A plan for a whole expression. Making one is quick, and refuses what would cost too much."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from ...core.refusal import Refusal
from .. import limits
from ..terms import Pool
from ..tree import Bracketed, Chain, Expression, Labelled, Negated, Node, calculate, constant, pools
from .plans import DIE_COST, OUTCOME_COST, Plan, pairing_cost, require_affordable
from .pools import plan_pool

if TYPE_CHECKING:
    from icepool import Die


def plan(expressions: Sequence[Expression]) -> list[Plan]:
    """A plan for each expression. They share one limit on cost."""
    plans = [_plan(expression.body) for expression in expressions]
    require_affordable(
        sum(each.cost + pairing_cost(each.outcomes, each.outcomes, each.bits, each.bits) for each in plans)
    )
    return plans


def _plan(node: Node) -> Plan:
    if isinstance(node, Pool):
        return plan_pool(node) if node.count else _certain(0)
    if not pools(node):
        return _certain(constant(node))
    if isinstance(node, Chain):
        whole = _plan(node.first)
        for sign, operand in node.rest:
            whole = _combined(whole, sign, _plan(operand))
        return whole
    assert isinstance(node, Negated | Bracketed | Labelled)
    return _combined(_certain(0), "-", _plan(node.inner)) if isinstance(node, Negated) else _plan(node.inner)


def _certain(value: int) -> Plan:
    def compute() -> "Die[int]":
        from icepool import Die

        return Die([value])

    return Plan(compute, value, value, 1, 0, DIE_COST + OUTCOME_COST)


def _combined(left: Plan, sign: str, right: Plan) -> Plan:
    least, most = _bounds(left, sign, right)
    pairs = left.outcomes * right.outcomes
    outcomes = min(pairs, most - least + 1)
    cost = left.cost + right.cost + pairing_cost(2 * pairs, outcomes, left.bits, right.bits)
    cutoff = min(filter(None, (left.cutoff, right.cutoff)), default=None)
    return Plan(partial(_compute, left, sign, right), least, most, outcomes, left.bits + right.bits, cost, cutoff)


def _compute(left: Plan, sign: str, right: Plan) -> "Die[int]":
    operand = right.compute()
    if sign == "/" and 0 in operand:
        raise Refusal("That can divide by zero, so it has no odds. Divide by something that cannot be 0.")
    return left.compute().binary_operator(operand, lambda one, other: calculate(one, sign, other))


def _bounds(left: Plan, sign: str, right: Plan) -> tuple[int, int]:
    if sign == "+":
        ends = [left.least + right.least, left.most + right.most]
    elif sign == "-":
        ends = [left.least - right.most, left.most - right.least]
    elif sign == "*":
        ends = [one * other for one in (left.least, left.most) for other in (right.least, right.most)]
    else:
        divisors = [n for n in (right.least, right.most, -1, 1) if n and right.least <= n <= right.most] or [1]
        ends = [one // other for one in (left.least, left.most) for other in divisors]
    return max(min(*ends, limits.TOTAL), -limits.TOTAL), min(max(*ends, -limits.TOTAL), limits.TOTAL)
