"""Dice and their odds in a terminal."""

import secrets
from itertools import islice
from typing import TYPE_CHECKING, Annotated

import typer

from .support import fail

if TYPE_CHECKING:
    from scenekeeper_rules.notation.working import ShownDie

# So that an expression can start with a minus, and have one between its words.
SETTINGS = {"ignore_unknown_options": True}
Words = Annotated[list[str], typer.Argument(metavar="EXPR", help="Dice notation, such as 4d6kh3 or '1d20+5>=15'.")]


def roll(expression: Words) -> None:
    """Roll dice."""
    from scenekeeper_rules.core.dice import SeededDice
    from scenekeeper_rules.core.refusal import Refusal
    from scenekeeper_rules.notation import hints, reading, rolling, working

    try:
        rolls = reading.read_all(" ".join(expression))
        results = rolling.roll_all(rolls, SeededDice(secrets.token_bytes(32)))
    except Refusal as refusal:
        fail(refusal)
    lines = iter(working.lines(results))
    for read in rolls:
        if read.comment:
            typer.echo(read.comment)
        for line in islice(lines, read.repeats):
            worked = working.worked(read.segments, line, str, _die)
            typer.echo("  ".join(filter(None, (f"Total {line.total}", line.verdict, worked))))
    if caution := hints.caution(" ".join(expression)):
        typer.echo(caution, err=True)


def odds(
    expression: Words,
    at_least: Annotated[int | None, typer.Option(help="Give the chance of this total or more.")] = None,
) -> None:
    """Work out the exact odds of some dice, or compare two rolls: 2d6 vs 1d12."""
    from scenekeeper_rules.core.refusal import Refusal
    from scenekeeper_rules.notation.odds import exact
    from scenekeeper_rules.notation.odds.summary import question, summarise

    try:
        summary = summarise(exact.odds(question(" ".join(expression))), at_least)
    except Refusal as refusal:
        fail(refusal)
    for side in summary.sides:
        typer.echo(side.formula)
        # With a total to reach, its chance is the only one printed, so that a script cannot take another for it.
        ladder = [(f"At least {total}", chance) for total, chance in side.ladder if at_least is None]
        for label, figure in (*side.figures, *ladder):
            typer.echo(f"  {label}: {figure}")
    for line in (*(f"{label}: {chance}" for label, chance in summary.contest), *summary.notes):
        typer.echo(line)


def _die(die: "ShownDie") -> str:
    from scenekeeper_rules.notation.working import Mark

    return f"~{die}~" if die.marks & Mark.DROPPED else str(die)
