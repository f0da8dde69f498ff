"""What an expression comes to, given its dice."""

import math
import operator
from collections.abc import Callable, Sequence
from fractions import Fraction

from ..core.refusal import Refusal
from . import limits
from .terms import Number, Pool, kept_places
from .tree import Across, Applied, Bracketed, Chain, Group, Labelled, Negated, Node, pools


def _power(base: Number, exponent: Number) -> Number:
    if exponent.denominator != 1:
        raise Refusal("The number after ^ must be whole.")
    # Any other base is past the limit by then, and its full power could take hours.
    return base ** int(exponent if base in (-1, 0, 1) else min(exponent, limits.POWER))


_OPERATIONS: dict[str, Callable[[Number, Number], Number]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "//": operator.floordiv,
    "%": operator.mod,
    "^": _power,
}
DIVIDING = ("/", "//", "%")


def _size(value: Number) -> Number:
    return -value if value < 0 else value


def _nearest(value: Number) -> int:
    """Halves go away from zero, where Python's `round` would take them to the even number."""
    return math.floor(_size(value) + Fraction(1, 2)) * (1 if value > 0 else -1)


ROUNDINGS: dict[str, Callable[[Number], int]] = {"floor": math.floor, "ceil": math.ceil, "round": _nearest}


def applied(function: str, value: Number) -> Number:
    return _size(value) if function == "abs" else ROUNDINGS[function](value)


def calculate(left: Number, sign: str, right: Number, *, exact: bool = False) -> Number:
    """One operation. `exact` is for the inside of a rounding function, where `/` keeps its fraction."""
    if sign == "^" and right < 0:
        return calculate(1, "/", calculate(left, "^", -right), exact=exact)
    if right == 0 and sign in DIVIDING:
        raise Refusal("That divides by zero. Divide by something that cannot be 0.")
    value = Fraction(left, right) if exact and sign == "/" else _OPERATIONS[sign](left, right)
    if not -limits.TOTAL <= value <= limits.TOTAL or value.denominator > limits.TOTAL:
        raise Refusal(f"That sum passes the limit of {limits.TOTAL:,}. Use smaller numbers.")
    return value


def group_total(group: Group, kept: Sequence[Number]) -> Number:
    total: Number = 0
    for value in kept:
        total = calculate(total, "+", group.score(value))
    return total


class Evaluator:
    """Works out a tree from left to right. `value_of` says what each dice term comes to."""

    def __init__(self, value_of: Callable[[Pool], int]) -> None:
        self._value_of = value_of

    def chose(self, group: Group, places: Sequence[int]) -> None:
        """Hears which members of a set were kept, as soon as they have all been worked out."""

    def shares(self, node: Across) -> list[int]:
        """What each of its terms comes to, once the dice have been chosen."""
        return list(map(self._value_of, pools(node.inner)))

    def value(self, node: Node, *, exact: bool = False) -> Number:
        if isinstance(node, int):
            return node
        if isinstance(node, Pool):
            return self._value_of(node)
        match node:
            case Chain(first, rest):
                value = self.value(first, exact=exact)
                for sign, operand in rest:
                    value = calculate(value, sign, self.value(operand, exact=exact), exact=exact)
                return value
            case Bracketed(inner) | Labelled(inner):
                return self.value(inner, exact=exact)
            case Negated(inner):
                return -self.value(inner, exact=exact)
            case Applied(function, inner):
                return applied(function, self.value(inner, exact=exact or function in ROUNDINGS))
            case Across(inner):
                return with_totals(inner, self.shares(node), exact=exact)
            case Group(members, operators):
                values = [self.value(member, exact=exact) for member in members]
                places = kept_places(values, operators)
                self.chose(node, places)
                return group_total(node, [values[place] for place in places])
        raise TypeError("an expression must be read before it is evaluated")


def with_totals(node: Node, totals: Sequence[int], *, exact: bool) -> Number:
    """What a part comes to when its terms, from left to right, come to these."""
    left = iter(totals)
    return Evaluator(lambda _: next(left)).value(node, exact=exact)


def evaluate(node: Node, value_of: Callable[[Pool], int]) -> int:
    return int(Evaluator(value_of).value(node))


def plain_value(node: Node, what: str = "number", *, exact: bool = False) -> Number:
    """What a part that has no dice comes to."""

    def refuse(pool: Pool) -> int:
        raise Refusal(f"The {what} must be a plain number, so it cannot hold {pool}. Roll that first.")

    return Evaluator(refuse).value(node, exact=exact)


def constant(node: Node, what: str = "number") -> int:
    return int(plain_value(node, what))
