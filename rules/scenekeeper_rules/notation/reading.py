"""From text to an expression that can be rolled: names written out, `adv` placed, and every limit checked."""

from collections.abc import Callable
from dataclasses import replace

from ..core.dice import Mode
from ..core.names import fold
from ..core.refusal import Refusal
from . import limits
from .checks import check
from .parser import parse, require_shallow
from .terms import Pool, can_lean, leaning
from .tree import Bracketed, Expression, Labelled, Name, Negated, Node, Scaled, Target, constant, leaves, pools, rebuilt
from .typed import plain

# What `@name` stands for: a macro's text, or a sheet's number. It refuses a name that it does not know.
Names = Callable[[str], str | int]


def no_names(name: str) -> int:
    raise Refusal(f"@{name} means nothing here: macros and sheet numbers belong to a campaign in a server.")


def read(typed: str, names: Names = no_names, mode: Mode | None = None) -> Expression:
    expression = parse(typed)
    parts = leaves(expression.body) + (leaves(expression.target.number) if expression.target else [])
    if expression.mode or set(map(type, parts)) - {Pool}:
        expression = _Expansion(names).whole(expression)
    if mode:
        expression = _leaning(replace(expression, mode=mode))
    check(expression)
    return expression


def name_key(name: str) -> str:
    return fold(name.removeprefix("@").replace("_", ""))


class _Expansion:
    """The writing out of one expression's names, within the limits on length and depth."""

    def __init__(self, names: Names) -> None:
        self._names = names
        self._within: list[str] = []
        self._length = self._depth = 0

    def whole(self, expression: Expression) -> Expression:
        """The expression with its names written out.

        A macro that stands alone brings its repeats, target and comment.
        """
        target = expression.target
        if target:
            target = Target(target.sign, rebuilt(target.number, self._leaf))
        if isinstance(expression.body, Name) and isinstance(text := self._names(expression.body.name), str):
            macro = self._macro(expression.body.name, text)
            expression = replace(
                expression,
                body=macro.body,
                target=target or macro.target,
                repeats=expression.repeats * macro.repeats,
                comment=expression.comment or macro.comment,
            )
        else:
            expression = replace(expression, body=rebuilt(expression.body, self._leaf), target=target)
        return _leaning(expression)

    def _leaf(self, leaf: Pool | Name | Scaled) -> Node:
        if isinstance(leaf, Pool):
            return leaf
        if isinstance(leaf, Scaled):
            return replace(leaf.pool, count=max(constant(rebuilt(leaf.count, self._leaf), "number of dice"), 0))
        meaning = self._names(leaf.name)
        if isinstance(meaning, int):
            return Labelled(meaning, leaf.name) if meaning >= 0 else Negated(Labelled(-meaning, leaf.name))
        macro = self._macro(leaf.name, meaning)
        if macro.target or macro.repeats > 1:
            has = "a target" if macro.target else "repeats"
            raise Refusal(f"@{leaf.name} has {has}, so it cannot be part of a sum. Roll it alone.")
        return Labelled(macro.body if isinstance(macro.body, int) else Bracketed(macro.body), leaf.name)

    def _macro(self, name: str, text: str) -> Expression:
        if name_key(name) in map(name_key, self._within):
            raise Refusal(f"A macro cannot refer to itself: {' → '.join(f'@{n}' for n in (*self._within, name))}.")
        self._length += len(text)
        if self._length > limits.EXPANDED_LENGTH:
            raise Refusal(f"Written out, its macros pass the limit of {limits.EXPANDED_LENGTH:,} characters.")
        self._within.append(name)
        if len(self._within) > limits.BRACKETS:
            raise Refusal(f"That passes the limit of {limits.BRACKETS} macros inside one another.")
        outer, self._depth = self._depth, require_shallow(plain(text), self._depth)
        macro = self.whole(parse(text))
        self._depth = outer
        self._within.pop()
        return macro


def _leaning(expression: Expression) -> Expression:
    """Gives a loose `adv` or `dis` to the one d20 that can take it."""
    mode = expression.mode
    if mode is None:
        return expression
    found = [pool for pool in pools(expression.body) if can_lean(pool)]
    if len(found) != 1:
        where = f"Put it straight after the one you mean: 1d20{mode[:3]}." if found else "Try 1d20+5 adv."
        raise Refusal(f"{mode[:3]} needs one plain d20, and {expression.formula} has {len(found) or 'none'}. {where}")
    body = rebuilt(expression.body, lambda leaf: leaning(found[0], mode) if leaf is found[0] else leaf)
    return replace(expression, body=body, mode=None)
