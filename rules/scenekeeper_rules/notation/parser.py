"""Text to a tree. Nothing is looked up or held to the limits of a roll yet: `reading` does that."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache, partial
from itertools import accumulate

from ..core.refusal import Refusal
from . import hints, limits
from .targets import with_target
from .terms import Pool, can_lean
from .tree import Expression, Name, leaves
from .typed import plain, tidy

_BRACKET = re.compile(r"\[[^\[\]]*\]|#.*|([()])")
_COMPARES = re.compile("[<>=≥≤]")
_VERSUS = re.compile(r"\[[^\[\]]*\]|#.*|( ?(?<![^\W\d])(?:vs\.?|versus) ?)(?=[\d@(-]|d ?[\d%f{]|adv\b|dis\b)")


# A table repeats its rolls, and a tree is immutable, so one can be shared.
@lru_cache(maxsize=1024)
def parse(typed: str) -> Expression:
    line = tidy(typed)
    text = plain(line)
    try:
        return _parse(line, text)
    except hints.Unreadable as fault:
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
    except (hints.Unreadable, Refusal):
        return False
    return True


@cache
def _builder() -> Callable[[str], tuple[Expression, int | None]]:
    from .builder import PARSER, parse_with

    return partial(parse_with, PARSER)


def _parse(line: str, text: str) -> Expression:
    if text.count("(") > limits.BRACKETS:
        require_shallow(text)
    expression, comment_at = _builder()(text)
    if comment_at is not None:
        expression = replace(expression, comment=_comment(expression, line, text, comment_at))
    return with_target(expression) if _COMPARES.search(text) and not expression.target else expression


def require_shallow(text: str, outer: int = 0) -> int:
    """How deep the brackets go, counting the `outer` levels that the text stands in."""
    steps = (1 if bracket == "(" else -1 for bracket in _BRACKET.findall(text) if bracket)
    depth = max(accumulate(steps, initial=outer))
    if depth > limits.BRACKETS:
        raise Refusal(f"That passes the limit of {limits.BRACKETS} levels of brackets.")
    return depth


def _comment(expression: Expression, line: str, text: str, place: int) -> str:
    if (doubt := hints.borrowed_sign(text, place)) is not None:
        raise hints.Unreadable(doubt)
    if text[place] == "#":
        return line[place + 1 :].strip()
    start = len(text) - len(text[place:].lstrip(".,;:? ")) if text[place + 1 : place + 2] in ("", " ") else place
    may_lean = (
        isinstance(leaf, Name) or (isinstance(leaf, Pool) and can_lean(leaf)) for leaf in leaves(expression.body)
    )
    if hints.slip_in(text[start:], has_d20=not expression.mode and any(may_lean)):
        raise hints.Unreadable(place)
    return line[start:]
