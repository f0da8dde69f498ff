"""An expression as it was understood. Printing one gives text that parses back to it."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from ..core.dice import Mode
from ..core.refusal import Refusal
from . import limits
from .terms import Pool

_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv}


@dataclass(frozen=True, slots=True)
class Name:
    """A macro or a sheet's number, until `reading` writes it out."""

    name: str


@dataclass(frozen=True, slots=True)
class Scaled:
    """Dice whose number is a sum, as in `(@level / 2)d6`, until `reading` works it out."""

    count: "Node"
    pool: Pool


@dataclass(frozen=True, slots=True)
class Negated:
    inner: "Node"


@dataclass(frozen=True, slots=True)
class Bracketed:
    inner: "Node"


@dataclass(frozen=True, slots=True)
class Labelled:
    inner: "Node"
    label: str


@dataclass(frozen=True, slots=True)
class Chain:
    """Operations of one precedence, from left to right. It is flat, so that a long sum is not a deep tree."""

    first: "Node"
    rest: tuple[tuple[str, "Node"], ...]


_LEAF = (Pool, Name, Scaled)
Node = int | Pool | Name | Scaled | Negated | Bracketed | Labelled | Chain


@dataclass(frozen=True, slots=True)
class Target:
    """What a roll's total is compared with."""

    sign: str
    number: Node


@dataclass(frozen=True, slots=True)
class Expression:
    """A whole roll: its arithmetic, with any target, repeats and comment."""

    body: Node
    target: Target | None = None
    repeats: int = 1
    # An `adv` or `dis` that stood apart from its d20, until `reading` finds that die.
    mode: Mode | None = None
    comment: str = ""

    @property
    def segments(self) -> tuple[str, ...]:
        """The formula, cut after each dice term so that its dice can be shown there: `2d6`, ` + 1d4`, ` + 3`."""
        cut, body = [""], list(_pieces(self.body))
        for place, piece in enumerate(body, 1):
            if isinstance(piece, Pool):
                cut[-1] += piece.spelled(compared=self.target is not None and place == len(body))
                cut.append("")
            else:
                cut[-1] += piece
        if self.target:
            cut[-1] += f" {self.target.sign} {written(self.target.number)}"
        return tuple(cut)

    @property
    def formula(self) -> str:
        """The text of one roll, without the repeats or the comment."""
        return "".join(self.segments)

    def __str__(self) -> str:
        repeats = f"{self.repeats}x " if self.repeats != 1 else ""
        mode = f"{self.mode[:3]} " if self.mode else ""
        return f"{repeats}{mode}{self.formula}{f' # {self.comment}' if self.comment else ''}"


def _pieces(node: Node) -> Iterator[str | Pool]:
    match node:
        case Pool():
            yield node
        case int():
            yield str(node)
        case Name(name):
            yield f"@{name}"
        case Scaled(count, pool):
            yield from ("(", *_pieces(count), ")", pool.spelled(compared=True).removeprefix(str(pool.count)))
        case Negated(inner):
            yield from ("-", *_pieces(inner))
        case Bracketed(inner):
            yield from ("(", *_pieces(inner), ")")
        case Labelled(inner, label):
            yield from (*_pieces(inner), f"[{label}]")
        case Chain(first, rest):
            yield from _pieces(first)
            for sign, operand in rest:
                yield from (f" {sign} ", *_pieces(operand))


def written(node: Node) -> str:
    return "".join(map(str, _pieces(node)))


def leaves(node: Node) -> list[Pool | Name | Scaled]:
    """All that is not plain arithmetic, from left to right."""
    if isinstance(node, int):
        return []
    if isinstance(node, Chain):
        return leaves(node.first) + [leaf for _, operand in node.rest for leaf in leaves(operand)]
    return [node] if isinstance(node, _LEAF) else leaves(node.inner)


def pools(node: Node) -> list[Pool]:
    return [leaf for leaf in leaves(node) if isinstance(leaf, Pool)]


def rebuilt(node: Node, change: Callable[[Pool | Name | Scaled], Node]) -> Node:
    """The same arithmetic over changed leaves."""
    if isinstance(node, int):
        return node
    if isinstance(node, _LEAF):
        return change(node)
    if isinstance(node, Chain):
        return Chain(rebuilt(node.first, change), tuple((sign, rebuilt(part, change)) for sign, part in node.rest))
    return replace(node, inner=rebuilt(node.inner, change))


def calculate(left: int, sign: str, right: int) -> int:
    if sign == "/" and right == 0:
        raise Refusal("That divides by zero. Divide by something that cannot be 0.")
    value: int = _ARITHMETIC[sign](left, right)
    if abs(value) > limits.TOTAL:
        raise Refusal(f"That sum passes the limit of {limits.TOTAL:,}. Use smaller numbers.")
    return value


def evaluate(node: Node, value_of: Callable[[Pool], int]) -> int:
    if isinstance(node, int):
        return node
    if isinstance(node, Pool):
        return value_of(node)
    if isinstance(node, Chain):
        value = evaluate(node.first, value_of)
        for sign, operand in node.rest:
            value = calculate(value, sign, evaluate(operand, value_of))
        return value
    if isinstance(node, _LEAF):
        raise TypeError("an expression must be read before it is evaluated")
    return -evaluate(node.inner, value_of) if isinstance(node, Negated) else evaluate(node.inner, value_of)


def constant(node: Node, what: str = "number") -> int:
    def refuse(pool: Pool) -> int:
        raise Refusal(f"The {what} must be a plain number, so it cannot hold {pool}. Roll that first.")

    return evaluate(node, refuse)
