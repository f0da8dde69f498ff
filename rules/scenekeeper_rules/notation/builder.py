"""Turns the grammar's rules into a tree while it is parsed. Importing this imports lark."""

import re
from collections.abc import Callable
from dataclasses import replace
from importlib.resources import files
from typing import Any

from lark import Lark, UnexpectedInput, UnexpectedToken

from ..core.refusal import Refusal
from .sets import choosing_within
from .slips import Unreadable
from .terms import (
    D20,
    Keep,
    Pool,
    leaning,
)
from .tokens import CHOICES, choices_of, condition_of, mode_of, number_of, pool_of, sign_of
from .tree import Across, Applied, Bracketed, Chain, Expression, Group, Labelled, Name, Negated, Node, Scaled, Target


def _scaled(parts: list[Any]) -> Scaled:
    if any(token.type == "D20_MODE" for token in parts[1:]):
        raise Refusal("adv and dis are for a single d20, as in 1d20+5 adv.")
    return Scaled(parts[0], pool_of(parts[1:]))


def _group(parts: list[Any]) -> Group:
    steps = choices_of(part for part in parts if _kind(part) in CHOICES)
    conditions: list[Any] = [condition_of(part) for part in parts if _kind(part) in ("SUCCESS", "FAILURE")]
    return Group(tuple(part for part in parts if _kind(part) == "sum"), steps, *conditions)


def _round_set(parts: list[Any]) -> Group:
    for part in parts:
        # Only d20 writes a set in round brackets, and its k3 keeps the members that are 3.
        if _kind(part) == "KEEP" and re.match(r"k ?\d", part):
            raise Unreadable(part.start_pos)
    return replace(_group(parts), opening="(")


def _braced(parts: list[Any]) -> Group | Across:
    """Braces with no comma in them. Any comparison judges the whole."""
    group = _group(parts)
    if not group.operators:
        return group
    chosen = choosing_within(parts[0], group.operators)
    if isinstance(chosen, Group | Across) and not group.success:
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


def _raised(base: Node, exponent: Node) -> Node:
    """A power binds tighter than a sign, so -2^2 is -4."""
    if isinstance(base, Negated):
        return Negated(_raised(base.inner, exponent))
    return Chain(base, (("^", exponent),))


class Builder:
    """The parser's transformer: a method for each rule of the grammar, which builds that rule's node."""

    number = _operand(lambda parts: number_of(parts[0]))
    name = _operand(lambda parts: Name(parts[0][1:]))
    lone_mode = _operand(lambda parts: leaning(Pool(1, D20), mode_of(parts[0])))
    bracketed = _operand(lambda parts: Bracketed(parts[0]))
    applied = _operand(lambda parts: Applied(parts[0].rstrip(" ("), parts[1]))
    extreme = _operand(_extreme)
    within = _operand(lambda parts: Bracketed(choosing_within(parts[0], _group(parts).operators)))
    round_set = _operand(_round_set)
    braced = _operand(_braced)
    braced_set = _operand(_group)
    pool = _operand(pool_of)
    scaled = _operand(_scaled)

    def sum(self, parts: list[Any]) -> Any:
        if len(parts) == 1:
            return parts[0]
        products = [[("+", parts[0])]]
        for place in range(1, len(parts), 2):
            if parts[place] == "^":
                if parts[place - 2] == "^":
                    raise Refusal("A power of a power needs brackets, as in (1d4^2)^3.")
                sign, base = products[-1].pop()
                products[-1].append((sign, _raised(base, parts[place + 1])))
                continue
            if parts[place].type == "SIGN":
                products.append([])
            products[-1].append((sign_of(parts[place]), parts[place + 1]))
        return _chain([(product[0][0], _chain(product)) for product in products])

    def start(self, parts: list[Any]) -> tuple[Expression, int | None]:
        """The expression, and where its comment starts."""
        if len(parts) == 1:
            return Expression(parts[0]), None
        tokens = {part.type: part for part in parts if _kind(part) != "sum"}
        body, *number = (part for part in parts if _kind(part) == "sum")
        modes = [mode_of(part) for part in parts if _kind(part).endswith("MODE")]
        if len(modes) > 1:
            raise Refusal("That has adv or dis more than once. Keep one; if you have both, they cancel.")
        target = Target(sign_of(tokens["COMPARISON"]), number[0]) if number else None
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
