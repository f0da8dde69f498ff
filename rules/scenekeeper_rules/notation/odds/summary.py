"""Odds boiled down to what a person is shown: small enough to pass between processes."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import count
from math import gcd

from ...core.names import counted
from ...core.numbers import percent, to_places
from ...core.refusal import Refusal
from ..arithmetic import constant
from ..parser import sides_of
from ..reading import Names, no_names, read_all
from ..terms import Condition
from ..tree import Expression
from .exact import Odds
from .planning import plan

_MOST_BARS = 50
_RUNGS = 7
# The chart leaves out long tails that are too thin to see.
_TAIL = Fraction(1, 2000)


@dataclass(frozen=True)
class Bars:
    """The bars of a chart.

    Totals from `starts[n]` up to the next start are one bar, with a chance for each expression.
    """

    starts: range
    chances: tuple[tuple[float, ...], ...]
    grouped: bool
    trimmed: bool
    # The totals that were asked about, if any.
    wanted: Condition | None


@dataclass(frozen=True)
class Side:
    """The figures of one expression."""

    formula: str
    # Labelled figures, such as ("Mean", "7.00"). The first is what was asked for, if anything was.
    figures: tuple[tuple[str, str], ...]
    # The chance of at least each of a few totals.
    ladder: tuple[tuple[int, str], ...]


@dataclass(frozen=True)
class Summary:
    """All that is shown of the odds of one expression, or of two compared."""

    sides: tuple[Side, ...]
    contest: tuple[tuple[str, str], ...]
    notes: tuple[str, ...]
    bars: Bars


def question(typed: str, names: Names = no_names) -> list[Expression]:
    """The one or two expressions asked about. It is quick, and refuses whatever would cost too much."""
    expressions = [expression for side in sides_of(typed) for expression in read_all(side, names)]
    if len(expressions) > 2:
        raise Refusal("Odds are for one roll or two at a time, as in 2d6 vs 1d12.")
    plan(expressions)
    return expressions


def _chance(chance: Fraction, *, inexact: bool = False) -> str:
    return percent(chance, 2, padded=True, inexact=inexact)


def summarise(found: Sequence[Odds], at_least: int | None = None) -> Summary:
    contest: tuple[tuple[str, str], ...] = ()
    if len(found) == 2:
        wins, losses = found[0].beats(found[1]), found[1].beats(found[0])
        first, second = (odds.expression.formula for odds in found)
        contest = (f"{first} is higher", _chance(wins)), ("Tie", _chance(1 - wins - losses))
        contest += ((f"{second} is higher", _chance(losses)),)
    notes = dict.fromkeys(note for odds in found for note in _notes(odds))
    return Summary(tuple(_side(odds, at_least) for odds in found), contest, tuple(notes), _bars(found, at_least))


def _side(odds: Odds, at_least: int | None) -> Side:
    figures = []
    if at_least is not None:
        beyond = odds.cutoff is not None and at_least > odds.totals[-1]
        figures.append((f"At least {at_least}", _chance(odds.at_least(at_least), inexact=beyond)))
    if (success := odds.success) is not None:
        figures.append(("Success", _chance(success, inexact=odds.cutoff is not None and not success)))
    span = f"{odds.totals[0]} to {odds.totals[-1]}" + (" at the cut-off" if odds.cutoff else "")
    figures += [("Mean", to_places(odds.mean, 2)), ("Range", span)]
    rungs: Sequence[int] = odds.totals[1:]
    if len(rungs) > _RUNGS:
        rungs = sorted(
            {odds.quantile(Fraction(share, 100)) for share in (5, 10, 25, 50, 75, 90, 95)} - {odds.totals[0]}
        )
    return Side(odds.expression.formula, tuple(figures), tuple((n, _chance(odds.at_least(n))) for n in rungs))


def _notes(odds: Odds) -> list[str]:
    notes = []
    if odds.cutoff:
        notes.append(
            f"Explosions are cut off after {counted(odds.cutoff, 'extra die', 'extra dice')} for each die. "
            "A real roll has no cut-off, and passes this one less than once in ten million."
        )
    if odds.expression.repeats > 1:
        notes.append(f"These are the odds of each of the {odds.expression.repeats} rolls.")
    return notes


def round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20 and so on that is at least this."""
    return next(step for power in count() for digit in (1, 2, 5) if (step := digit * int(10**power)) >= least)


def _wanted(found: Sequence[Odds], at_least: int | None) -> Condition | None:
    if at_least is not None:
        return Condition(">=", at_least)
    target = found[0].expression.target
    return Condition(target.sign, constant(target.number)) if target and len(found) == 1 else None


def _bars(found: Sequence[Odds], at_least: int | None) -> Bars:
    least, most = min(odds.totals[0] for odds in found), max(odds.totals[-1] for odds in found)
    spacing = gcd(*(total - least for odds in found for total in odds.totals)) or 1
    low, high = least, most
    if (most - least) // spacing >= _MOST_BARS:
        low, high = min(odds.quantile(_TAIL) for odds in found), max(odds.quantile(1 - _TAIL) for odds in found)
    width = spacing * round_step((high - low) // spacing // _MOST_BARS + 1)
    if wanted := _wanted(found, at_least):
        # No bar may hold both wanted totals and others.
        edge = wanted.number + (wanted.sign in (">", "<="))
        low -= (low - edge) // spacing * spacing % width
    starts = range(low, high + 1, width)
    chances = tuple(
        tuple((odds.ways_below(start + width) - odds.ways_below(start)) / odds.ways for start in starts)
        for odds in found
    )
    return Bars(starts, chances, grouped=width > spacing, trimmed=low > least or high < most, wanted=wanted)
