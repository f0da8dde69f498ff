"""Turns the grammar's rules into a tree while it is parsed. Importing this imports lark."""

import re
from collections.abc import Callable
from dataclasses import replace
from importlib.resources import files
from typing import Any

from lark import Lark, Token, UnexpectedInput, UnexpectedToken

from ..core.dice import Mode
from ..core.limits import NUMBER
from ..core.refusal import Refusal
from . import limits
from .sets import choosing_within
from .slips import Unreadable
from .terms import (
    D20,
    FATE,
    AddOne,
    Choice,
    Clamp,
    Condition,
    Explode,
    Filter,
    Keep,
    Operator,
    Pool,
    Reroll,
    Unique,
    highest,
    leaning,
)
from .tree import Applied, Bracketed, Chain, Expression, Group, Labelled, Name, Negated, Node, Scaled, Target

_CONDITION = re.compile(r"([<>=≥≤]*) ?(-?\d+)")
_CHOICES = ("KEEP", "BEST", "FILTER")
_FACE = re.compile(r" ?[+-]?\d+ ?")
_SPELLINGS = {"": "=", "==": "=", "=>": ">=", "≥": ">=", "=<": "<=", "≤": "<=", "x": "*"}


def _sign(text: str) -> str:
    return _SPELLINGS.get(text, str(text))


def _number(text: str) -> int:
    number = int(text)
    if abs(number) > NUMBER:
        raise Refusal(f"A number in a roll can be at most {NUMBER:,}. Use a smaller one.")
    return number


def _condition(text: str) -> Condition | None:
    found = _CONDITION.search(text)
    return Condition(_sign(found[1]), _number(found[2])) if found else None


def _mode(text: str) -> Mode:
    return "advantage" if text[0] == "a" else "disadvantage"


def _faces(text: str) -> range | tuple[int, ...]:
    if text == "f":
        return FATE
    if text[0] == "{":
        faces = text[1:-1].split(",")
        if not all(map(_FACE.fullmatch, faces)):
            raise Refusal(f"The faces in d{text} must be whole numbers with commas between, as in 2d{{0,0,1,2}}.")
        return tuple(map(_number, faces))
    sides = 100 if text == "%" else int(text)
    if not 1 <= sides <= limits.SIDES:
        raise Refusal(f"A die has from 1 side to the limit of {limits.SIDES:,} sides, so there is no d{text}.")
    return range(1, sides + 1)


def _choice(token: Token) -> Choice:
    condition = _condition(token) or Condition("=", 1)
    if token.type == "BEST":
        return Keep(condition.number, highest=token[0] in "bh")
    drops = token[0] != "k"
    if token.type == "FILTER":
        return Filter((condition,), drops)
    return Keep(condition.number, token[1] == "h" or (not drops and token[1] != "l"), drops, middle=token[1] == "m")


def _operator(token: Token, faces: range | tuple[int, ...]) -> Operator:
    if token.type in _CHOICES:
        return _choice(token)
    if token.type == "UNIQUE":
        return Unique(_condition(token), once=token.startswith("uo"))
    condition = _condition(token) or Condition("=", highest(faces))
    if token.type == "ADD_ONE":
        return AddOne((condition,))
    if token.type == "CLAMP":
        return Clamp(condition.number, floor=token[1] == "i")
    if token.type == "REROLL":
        return Reroll((condition,), once=token[1] == "o")
    return Explode((condition,), penetrates=token.type == "PENETRATE", once=token.startswith("eo"))


def _extended(steps: tuple[Operator, ...], step: Operator) -> tuple[Operator, ...]:
    """The pool with one more operator. `rr1rr2` becomes one with two conditions: apart, the second could leave a 1."""
    last = steps[-1] if steps else None
    if (
        isinstance(last, Explode | Reroll | Filter)
        and isinstance(step, type(last))
        and replace(step, on=last.on) == last
    ):
        if step.on[0] in last.on and not isinstance(step, Filter):
            raise Refusal(
                f"That asks for {step} twice. Once is enough: ! and rr already go on for as long as they can."
            )
        return (*steps[:-1], replace(last, on=last.on + step.on))
    return (*steps, step)


def _pool(tokens: list[Token]) -> Pool:
    count, _, die = tokens[0].partition("d")
    faces = _faces(die.lstrip())
    number, conditions = int(count) if count else 1, []
    steps: tuple[Operator, ...] = ()
    for token in tokens[1:]:
        if token.type in ("SUCCESS", "FAILURE"):
            conditions.append(_condition(token))
        elif token.type == "D20_MODE":
            leant = leaning(Pool(number, faces, steps), _mode(token))
            number, steps = leant.count, leant.operators
        else:
            steps = _extended(steps, _operator(token, faces))
    return Pool(number, faces, steps, *conditions)


def _scaled(parts: list[Any]) -> Scaled:
    if any(token.type == "D20_MODE" for token in parts[1:]):
        raise Refusal("adv and dis are for a single d20, as in 1d20+5 adv.")
    return Scaled(parts[0], _pool(parts[1:]))


def _group(parts: list[Any]) -> Group:
    steps: tuple[Any, ...] = ()
    for token in parts:
        if _kind(token) in _CHOICES:
            steps = _extended(steps, _choice(token))
    conditions: list[Any] = [_condition(part) for part in parts if _kind(part) in ("SUCCESS", "FAILURE")]
    return Group(tuple(part for part in parts if _kind(part) == "sum"), steps, *conditions)


def _round_set(parts: list[Any]) -> Group:
    for part in parts:
        # Only d20 writes a set in round brackets, and its k3 keeps the members that are 3.
        if _kind(part) == "KEEP" and re.match(r"k ?\d", part):
            raise Unreadable(part.start_pos)
    return replace(_group(parts), opening="(")


def _braced(parts: list[Any]) -> Group:
    """Braces with no comma in them. Any comparison judges the whole."""
    group = _group(parts)
    if not group.operators:
        return group
    chosen = choosing_within(parts[0], group.operators)
    if isinstance(chosen, Group) and not group.success:
        return chosen
    return replace(group, members=(chosen,), operators=())


def _extreme(parts: list[Any]) -> Group:
    name = parts[0][:3]
    return Group(tuple(parts[1:]), (Keep(1, highest=name == "max"),), opening=f"{name}(")


def _operand(build: Callable[[list[Any]], Node]) -> Callable[[object, list[Any]], Node]:
    """A rule that builds an operand, with any sign before it and any labels after it."""

    def dressed(_: object, parts: list[Any]) -> Node:
        if len(parts) == 1:
            return build(parts)
        sign = parts.pop(0) if _kind(parts[0]) == "SIGN" else "+"
        labels: list[str] = []
        while _kind(parts[-1]) == "LABEL":
            labels.insert(0, parts.pop()[1:-1].strip())
        node = Labelled(build(parts), ", ".join(labels).strip()) if labels else build(parts)
        return Negated(node) if sign == "-" else node

    return dressed


def _kind(part: object) -> str:
    return getattr(part, "type", "sum")


def _chain(links: list[tuple[str, Node]]) -> Node:
    return Chain(links[0][1], tuple(links[1:])) if len(links) > 1 else links[0][1]


class Builder:
    """The parser's transformer: a method for each rule of the grammar, which builds that rule's node."""

    number = _operand(lambda parts: _number(parts[0]))
    name = _operand(lambda parts: Name(parts[0][1:]))
    lone_mode = _operand(lambda parts: leaning(Pool(1, D20), _mode(parts[0])))
    bracketed = _operand(lambda parts: Bracketed(parts[0]))
    applied = _operand(lambda parts: Applied(parts[0].rstrip(" ("), parts[1]))
    extreme = _operand(_extreme)
    within = _operand(lambda parts: Bracketed(choosing_within(parts[0], _group(parts).operators)))
    round_set = _operand(_round_set)
    braced = _operand(_braced)
    braced_set = _operand(_group)
    pool = _operand(_pool)
    scaled = _operand(_scaled)

    def sum(self, parts: list[Any]) -> Any:
        if len(parts) == 1:
            return parts[0]
        products = [[("+", parts[0])]]
        for place in range(1, len(parts), 2):
            if parts[place].type == "SIGN":
                products.append([])
            products[-1].append((_sign(parts[place]), parts[place + 1]))
        return _chain([(product[0][0], _chain(product)) for product in products])

    def start(self, parts: list[Any]) -> tuple[Expression, int | None]:
        """The expression, and where its comment starts."""
        if len(parts) == 1:
            return Expression(parts[0]), None
        tokens = {part.type: part for part in parts if _kind(part) != "sum"}
        body, *number = (part for part in parts if _kind(part) == "sum")
        modes = [_mode(part) for part in parts if _kind(part).endswith("MODE")]
        if len(modes) > 1:
            raise Refusal("That has adv or dis more than once. Keep one; if you have both, they cancel.")
        target = Target(_sign(tokens["COMPARISON"]), number[0]) if number else None
        repeats = int(tokens["REPEATS"][:-1]) if "REPEATS" in tokens else 1
        comment_at = tokens["COMMENT"].start_pos if "COMMENT" in tokens else None
        return Expression(body, target, repeats, modes[0] if modes else None), comment_at


GRAMMAR = files(__package__).joinpath("grammar.lark").read_text("utf-8")
PARSER = Lark(GRAMMAR, parser="lalr", transformer=Builder(), maybe_placeholders=False)


def parse_with(parser: Lark, text: str) -> Any:
    """What the parser's transformer builds from the text. A fault is raised as `Unreadable`, with its place."""
    try:
        return parser.parse(text)
    except UnexpectedInput as error:
        # lark places the end of the text at its last token.
        ended = isinstance(error, UnexpectedToken) and error.token.type == "$END"
        raise Unreadable(len(text) if ended else error.pos_in_stream or 0) from None
