"""The part of a roll that is kept to be shown. Its size is bounded, however many dice were rolled."""

from collections.abc import Callable, Sequence
from enum import IntFlag
from typing import NamedTuple

from .rolling import Face, Result, Term
from .terms import Pool

_MOST_DICE = 300
_MOST_TERMS = 100
_SAMPLE = 12


class Mark(IntFlag):
    """What is notable about a shown die. These values are stored."""

    DROPPED = 1
    EXPLODED = 2
    CRITICAL = 4
    SUCCESS = 8
    FAILURE = 16


_SIGNS = {Mark.EXPLODED: "!", Mark.SUCCESS: "✓", Mark.FAILURE: "✗"}


class ShownDie(NamedTuple):
    """A die as it is shown: its face, its worth and its marks."""

    natural: int
    value: int
    marks: int

    def __str__(self) -> str:
        """The die without its being dropped or critical, which each medium shows in its own way."""
        value = str(self.value) if self.value == self.natural else f"{self.natural}→{self.value}"
        return value + "".join(sign for mark, sign in _SIGNS.items() if self.marks & mark)


class ShownTerm(NamedTuple):
    """A dice term as it is shown: its total, its first dice, and how many more there were."""

    total: int
    dice: tuple[ShownDie, ...]
    left_out: int


class Line(NamedTuple):
    """One repeat as it is shown. It has no terms if there were too many."""

    total: int
    success: bool | None
    terms: tuple[ShownTerm, ...]

    @property
    def verdict(self) -> str:
        return {True: "Success", False: "Failure", None: ""}[self.success]

    @property
    def summarised(self) -> bool:
        return any(term.left_out for term in self.terms)


def worked(cut: Sequence[str], line: Line, text: Callable[[str], str], die: Callable[[ShownDie], str]) -> str:
    """The working, as in `2d6 (3, 4) + 1`. `text` and `die` write the segments and the dice for the medium."""
    parts = []
    for segment, term in zip(cut, line.terms, strict=False):
        dice = ", ".join(map(die, term.dice))
        more = f" and {term.left_out:,} more, for {term.total}" if term.left_out else ""
        parts.append(f"{text(segment)} ({dice}{more})" if dice else text(segment))
    return "".join([*parts, *map(text, cut[len(parts) :])])


def lines(results: Sequence[Result]) -> tuple[Line, ...]:
    terms = [term for result in results for term in result.terms]
    if len(terms) > _MOST_TERMS:
        return tuple(Line(result.total, result.success, ()) for result in results)
    whole = sum(len(term.faces) for term in terms) <= _MOST_DICE
    most = _MOST_DICE if whole else min(_SAMPLE, _MOST_DICE // len(terms))
    return tuple(Line(r.total, r.success, tuple(_term(term, most) for term in r.terms)) for r in results)


def _term(term: Term, most: int) -> ShownTerm:
    dice = tuple(ShownDie(face.natural, face.value, _marks(face, term.pool)) for face in term.faces[:most])
    return ShownTerm(term.total, dice, len(term.faces) - len(dice))


def _marks(face: Face, pool: Pool) -> int:
    marks = Mark.EXPLODED * face.exploded
    if not face.kept:
        return marks + Mark.DROPPED
    # On a coin or a d3, nearly every face would be a critical.
    if isinstance(pool.faces, range) and len(pool.faces) > 3 and face.natural in (1, len(pool.faces)):
        marks += Mark.CRITICAL
    if pool.success:
        marks += {1: Mark.SUCCESS, -1: Mark.FAILURE}.get(pool.score(face.value), 0)
    return marks
