"""Text to a tree. Nothing is looked up or held to the limits of a roll yet: `reading` does that."""

import re
from dataclasses import replace
from itertools import accumulate
from typing import cast

from ..core.refusal import Refusal
from . import hints, limits
from .targets import with_target
from .terms import Pool, can_lean
from .tree import Expression, Name, leaves
from .typed import plain, tidy

_BRACKET = re.compile(r"\[[^\[\]]*\]|#.*|([()])")
_VERSUS = re.compile(r"\[[^\[\]]*\]|#.*|( ?(?<![^\W\d])(?:vs\.?|versus) ?)(?=[\d@(-]|d ?[\d%f{]|adv\b|dis\b)")


class _Unreadable(Exception):
    def __init__(self, place: int) -> None:
        self.place = place


def parse(typed: str) -> Expression:
    line = tidy(typed)
    text = plain(line)
    try:
        return _parse(line, text)
    except _Unreadable as fault:
        raise hints.refusal(line, text, fault.place, parses) from None


def sides_of(typed: str) -> list[str]:
    """The two expressions of `2d6 vs 1d12`, or the one that there is."""
    line = tidy(typed)
    cuts = [found for found in _VERSUS.finditer(plain(line)) if found[1]]
    if len(cuts) > 1:
        raise Refusal("Odds compare two rolls at a time, as in 2d6 vs 1d12.")
    return [line[: cuts[0].start()], line[cuts[0].end() :]] if cuts else [line]


def parses(line: str) -> bool:
    try:
        _parse(line, plain(line))
    except (_Unreadable, Refusal):
        return False
    return True


def _parse(line: str, text: str) -> Expression:
    from lark import UnexpectedInput, UnexpectedToken

    from .builder import PARSER

    if text.count("(") > limits.BRACKETS:
        require_shallow(text)
    try:
        expression, comment_at = cast("tuple[Expression, int | None]", PARSER.parse(text))
    except UnexpectedInput as error:
        at_end = isinstance(error, UnexpectedToken) and error.token.type == "$END"
        raise _Unreadable(len(text) if at_end else error.pos_in_stream or 0) from None
    if comment_at is not None:
        expression = replace(expression, comment=_comment(expression, line, text, comment_at))
    return expression if expression.target else with_target(expression)


def require_shallow(text: str, outer: int = 0) -> int:
    """How deep the brackets go, counting the `outer` levels that the text stands in."""
    steps = (1 if bracket == "(" else -1 for bracket in _BRACKET.findall(text) if bracket)
    depth = max(accumulate(steps, initial=outer))
    if depth > limits.BRACKETS:
        raise Refusal(f"That passes the limit of {limits.BRACKETS} levels of brackets.")
    return depth


def _comment(expression: Expression, line: str, text: str, place: int) -> str:
    if text[place] == "#":
        return line[place + 1 :].strip()
    start = len(text) - len(text[place:].lstrip(".,;:? ")) if text[place + 1 : place + 2] in ("", " ") else place
    may_lean = (
        isinstance(leaf, Name) or (isinstance(leaf, Pool) and can_lean(leaf)) for leaf in leaves(expression.body)
    )
    if hints.slip_in(text[start:], has_d20=not expression.mode and any(may_lean)):
        raise _Unreadable(place)
    return line[start:]
