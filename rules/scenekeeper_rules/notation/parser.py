"""Text to a tree. Nothing is looked up or held to the limits of a roll yet: `reading` does that."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache, partial
from itertools import accumulate

from ..core.refusal import Refusal
from . import hints, limits, slips
from .punctuation import rolls_in, with_sets_marked
from .targets import with_target
from .terms import D20, AddOne, Explode, Keep, Pool, can_lean
from .tree import Across, Expression, Group, Name, Node, Scaled, leaves, parts
from .typed import plain, tidy

_BRACKET = re.compile(r"\[[^\[\]]*\]|#.*|d ?\{[^{}]*\}|([(){}])")
_COMPARES = re.compile("[<>=≥≤]")
_A_SIDE = r"[\d@({-]|(?:floor|ceil|round|abs|max|min) ?\(|d ?[\d%f{]|adv\b|dis\b"
_VERSUS = re.compile(rf"\[[^\[\]]*\]|#.*|( ?(?<![^\W\d])(?:vs\.?|versus) ?)(?={_A_SIDE})")


def parse(typed: str, rolls: Callable[[str], bool] | None = None) -> Expression:
    """One roll's tree. A refusal suggests only what `rolls` accepts or, without that, what parses."""
    try:
        return tree_of(typed)
    except slips.Unreadable as fault:
        line = tidy(typed)
        raise hints.refusal(line, plain(line), fault.place, rolls or parses) from None


# A table repeats its rolls, and a tree is immutable, so one can be shared.
@lru_cache(maxsize=1024)
def tree_of(typed: str) -> Expression:
    """As `parse`, but a fault is raised as `Unreadable`, with no search for a mend."""
    line, *others = rolls_in(typed)
    if others:
        raise Refusal("That is several rolls, and only one fits here. Leave out the ; and what follows it.")
    return _parse(line, plain(line))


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
    except (slips.Unreadable, Refusal):
        return False
    return True


@cache
def _builder() -> Callable[[str], tuple[Expression, int | None]]:
    from .builder import PARSER, parse_with

    return partial(parse_with, PARSER)


def _parse(line: str, text: str) -> Expression:
    if text.count("(") + text.count("{") > limits.BRACKETS:
        require_shallow(text)
    marked = with_sets_marked(text) if "," in text else text
    expression, comment_at = _before_idle_choice(marked) or _builder()(marked)
    if comment_at is not None:
        expression = replace(expression, comment=_comment(expression, line, text, comment_at))
    return with_target(expression) if _COMPARES.search(text) and not expression.target else expression


def _before_idle_choice(text: str) -> tuple[Expression, int] | None:
    """The roll in the like of `1d20 best 2 out of 3`, whose word has too few dice to be an operator, and its end."""
    word = slips.CHOICE_OR_COMMENT.search(text)
    if word is None:
        return None
    before = text[: word.start()].rstrip()
    try:
        expression, comment_at = _builder()(before)
    except slips.Unreadable:
        return None
    choices = _choices(expression.body)
    offered = sum(choices if before.endswith((")", "}")) else choices[-1:])
    return None if comment_at is not None or offered > int(word["number"] or 1) else (expression, word.start())


def require_shallow(text: str, outer: int = 0) -> int:
    """How deep the brackets go, counting the `outer` levels that the text stands in."""
    steps = (1 if bracket in "({" else -1 for bracket in _BRACKET.findall(text) if bracket)
    depth = max(accumulate(steps, initial=outer))
    if depth > limits.BRACKETS:
        raise Refusal(f"That passes the limit of {limits.BRACKETS} levels of brackets.")
    return depth


def _comment(expression: Expression, line: str, text: str, place: int) -> str:
    if (doubt := slips.borrowed_sign(text, place)) is not None:
        raise slips.Unreadable(doubt)
    if text[place] == "#":
        return line[place + 1 :].strip()
    start = len(text) - len(text[place:].lstrip(".,;:? ")) if text[place + 1 : place + 2] in ("", " ") else place
    found = leaves(expression.body)
    may_lean = any(isinstance(leaf, Name) or (isinstance(leaf, Pool) and can_lean(leaf)) for leaf in found)
    has_d20s = any(isinstance(leaf, Pool) and leaf.faces == D20 and _choices(leaf) != [1] for leaf in found)
    choices = _choices(expression.body)
    if slips.slip_in(text[start:], has_d20=may_lean and not expression.mode, choices=choices, has_d20s=has_d20s):
        raise slips.Unreadable(place)
    return line[start:]


def _choices(node: Node) -> list[int]:
    """How many dice or members each term may have to choose from. One that has been chosen from counts as one."""
    if isinstance(node, Pool | Across | Group) and any(isinstance(step, Keep) for step in node.operators):
        return [1]
    if isinstance(node, Pool):
        return [limits.DICE if any(isinstance(step, Explode | AddOne) for step in node.operators) else node.count]
    if isinstance(node, Name | Scaled):
        return [limits.DICE]
    if isinstance(node, Group) and len(node.members) > 1:
        return [len(node.members)]
    return [size for part in parts(node) for size in _choices(part)]
