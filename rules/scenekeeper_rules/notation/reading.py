"""From text to an expression that can be rolled: names written out, `adv` placed, and every limit checked."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from ..core.dice import Mode, SeededDice
from ..core.names import fold
from ..core.refusal import Refusal
from . import limits
from .arithmetic import constant
from .checks import check_together, require_few
from .parser import parse, require_shallow, tree_of
from .punctuation import rolls_in
from .rolling import roll_all
from .slips import Unreadable
from .suggestions.terms import mended
from .terms import Pool, can_lean, leaning
from .tree import Bracketed, Expression, Labelled, Name, Negated, Node, Scaled, Target, leaves, pools, rebuilt
from .typed import plain

# What `@name` stands for: a macro's text, or a sheet's number. It refuses a name that it does not know.
Names = Callable[[str], str | int]


def no_names(name: str) -> int:
    raise Refusal(f"@{name} means nothing here: macros and sheet numbers belong to a campaign in a server.")


def read(typed: str, names: Names = no_names, mode: Mode | None = None) -> Expression:
    """One roll."""
    parsed = partial(parse, rolls=partial(_rolls, names, several=False))
    expression = _Expansion(names, parsed).written_out(parsed(typed))
    if mode:
        expression = _leaning(replace(expression, mode=mode))
    _check([expression])
    return expression


def read_all(typed: str, names: Names = no_names, mode: Mode | None = None) -> list[Expression]:
    """The rolls of one message, such as `1d20+5; 2d6`. `mode` goes to each that has a d20 for it."""
    expressions = _Expansion(names, partial(parse, rolls=partial(_rolls, names, several=True))).several(typed)
    if mode:
        takers = [each for each in expressions if any(map(can_lean, pools(each.body)))] or expressions
        expressions = [_leaning(replace(each, mode=mode)) if each in takers else each for each in expressions]
    _check(expressions)
    return expressions


def _check(expressions: list[Expression]) -> None:
    try:
        check_together(expressions)
    except Refusal as refusal:
        mends = list(map(mended, expressions))
        if mends != expressions and _rolls(no_names, offer := "; ".join(map(str, mends)), several=True):
            raise Refusal(f"{refusal}\nDid you mean {offer}?") from None
        raise


def _rolls(names: Names, typed: str, *, several: bool) -> bool:
    """Whether this text would be rolled, and so may be suggested."""
    try:
        expressions = _Expansion(names, tree_of).several(typed)
        check_together(expressions)
        roll_all(expressions, SeededDice(b"a trial"))
    except (Unreadable, Refusal):
        return False
    return several or len(expressions) == 1


def name_key(name: str) -> str:
    return fold(name.removeprefix("@").replace("_", ""))


class _Expansion:
    """The writing out of one message's names, within the limits on length and depth."""

    def __init__(self, names: Names, parsed: Callable[[str], Expression]) -> None:
        self._names, self._parsed = names, parsed
        self._within: list[str] = []
        self._length = self._depth = 0

    def several(self, typed: str) -> list[Expression]:
        """Each roll in the text, written out. A macro that stands alone may itself be several."""
        expressions, texts = [], rolls_in(typed)
        require_few(len(texts))
        for expression in map(self._parsed, texts):
            name = expression.body.name if isinstance(expression.body, Name) else None
            if name and isinstance(text := self._names(name), str) and len(rolls_in(text)) > 1:
                if expression.target or expression.mode or expression.repeats != 1:
                    raise _not_alone(name, "several rolls")
                with self._inside(name, text):
                    first, *rest = self.several(text)
                expressions += [replace(first, comment=expression.comment or first.comment), *rest]
            else:
                expressions.append(self.written_out(expression))
        return expressions

    def written_out(self, expression: Expression) -> Expression:
        parts = leaves(expression.body) + (leaves(expression.target.number) if expression.target else [])
        return self._whole(expression) if expression.mode or set(map(type, parts)) - {Pool} else expression

    def _whole(self, expression: Expression) -> Expression:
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
            raise _not_alone(leaf.name, "a target" if macro.target else "repeats")
        return Labelled(macro.body if isinstance(macro.body, int) else Bracketed(macro.body), leaf.name)

    def _macro(self, name: str, text: str) -> Expression:
        if len(rolls_in(text)) > 1:
            raise _not_alone(name, "several rolls")
        with self._inside(name, text):
            return self._whole(self._parsed(text))

    @contextmanager
    def _inside(self, name: str, text: str) -> Iterator[None]:
        if name_key(name) in map(name_key, self._within):
            raise Refusal(f"A macro cannot refer to itself: {' → '.join(f'@{n}' for n in (*self._within, name))}.")
        self._length += len(text)
        if self._length > limits.EXPANDED_LENGTH:
            raise Refusal(f"Written out, its macros pass the limit of {limits.EXPANDED_LENGTH:,} characters.")
        self._within.append(name)
        if len(self._within) > limits.BRACKETS:
            raise Refusal(f"That passes the limit of {limits.BRACKETS} macros inside one another.")
        outer, self._depth = self._depth, require_shallow(plain(text), self._depth)
        yield
        self._depth = outer
        self._within.pop()


def _not_alone(name: str, has: str) -> Refusal:
    return Refusal(f"@{name} has {has}, so it cannot be part of a sum. Roll it alone.")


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
