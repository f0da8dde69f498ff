"""An expression as it was understood. Printing one gives text that parses back to it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from ..core.dice import Mode
from .terms import Choice, Condition, Number, Pool, counting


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


@dataclass(frozen=True, slots=True)
class Applied:
    """`floor`, `ceil`, `round` or `abs` of a sum."""

    function: str
    inner: "Node"


@dataclass(frozen=True, slots=True)
class Across:
    """A sum whose dice are kept or dropped together before it is worked out, as in `{2d8+1d6+3}kh2`."""

    inner: "Node"
    operators: tuple[Choice, ...]


@dataclass(frozen=True, slots=True)
class Group:
    """A set of sums, which are kept, dropped and counted as a term's dice are."""

    members: tuple["Node", ...]
    operators: tuple[Choice, ...] = ()
    success: Condition | None = None
    failure: Condition | None = None
    # As it was written: "{", "(", or "max(" or "min(", which stand for its one operator.
    opening: str = "{"

    def score(self, value: Number) -> Number:
        """What a kept member adds to the set."""
        if self.success is None:
            return value
        return self.success.holds(value) - (self.failure is not None and self.failure.holds(value))

    @property
    def closing(self) -> str:
        if self.opening not in ("{", "("):
            return ")"
        comma = "," if len(self.members) == 1 and (self.operators or self.opening == "(") else ""
        bracket = "}" if self.opening == "{" else ")"
        return f"{comma}{bracket}{''.join(map(str, self.operators))}{counting(self.success, self.failure)}"


_LEAF = (Pool, Name, Scaled)
_INDIVISIBLE = (int, Pool, Name, Scaled)
Node = int | Pool | Name | Scaled | Negated | Bracketed | Labelled | Chain | Applied | Across | Group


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
        case Chain():
            yield from _links(node)
        case Applied(function, inner):
            yield from (f"{function}(", *_pieces(inner), ")")
        case Across(inner, operators):
            yield from ("{", *_pieces(inner), "}", *map(str, operators))
        case Group((first, *others)):
            later = (piece for member in others for piece in (", ", *_pieces(member)))
            yield from (node.opening, *_pieces(first), *later, node.closing)


def _links(chain: Chain) -> Iterator[str | Pool]:
    # A sheet's negative number is raised whole, and without brackets its sign would apply to the power.
    is_negative_base = isinstance(chain.first, Negated) and chain.rest[0][0] == "^"
    yield from _pieces(Bracketed(chain.first) if is_negative_base else chain.first)
    for sign, operand in chain.rest:
        yield from (f" {sign} ", *_pieces(operand))


def written(node: Node) -> str:
    return "".join(map(str, _pieces(node)))


def parts(node: Node) -> tuple[Node, ...]:
    """What a node is made of, from left to right."""
    if isinstance(node, _INDIVISIBLE):
        return ()
    if isinstance(node, Chain):
        return (node.first, *[operand for _, operand in node.rest])
    return node.members if isinstance(node, Group) else (node.inner,)


def leaves(node: Node) -> list[Pool | Name | Scaled]:
    """All that is not plain arithmetic, from left to right."""
    found: list[Pool | Name | Scaled] = []
    waiting = [node]
    while waiting:
        part = waiting.pop()
        if isinstance(part, _LEAF):
            found.append(part)
        elif not isinstance(part, int):
            waiting += reversed(parts(part))
    return found


def summands(node: Node) -> list[Pool | Group]:
    """The terms and sets that make the total. A set that counts successes stands for all that is in it."""
    if isinstance(node, Pool) or (isinstance(node, Group) and node.success):
        return [node]
    return [found for part in parts(node) for found in summands(part)]


def pools(node: Node) -> list[Pool]:
    return [leaf for leaf in leaves(node) if isinstance(leaf, Pool)]


def rebuilt(node: Node, change: Callable[[Pool | Name | Scaled], Node]) -> Node:
    """The same arithmetic over changed leaves."""
    if isinstance(node, int):
        return node
    if isinstance(node, _LEAF):
        return change(node)
    if isinstance(node, Group):
        return replace(node, members=tuple(rebuilt(member, change) for member in node.members))
    if isinstance(node, Chain):
        return Chain(rebuilt(node.first, change), tuple((sign, rebuilt(part, change)) for sign, part in node.rest))
    return replace(node, inner=rebuilt(node.inner, change))
