"""Pieces that several UBS cards use."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from scenekeeper_rules.core.moves.npcs import npcs_here
from scenekeeper_rules.core.numbers import percent, signed
from scenekeeper_rules.core.party import party_here, roster
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.ubs.characters.describe import condition
from scenekeeper_rules.ubs.characters.faults import flaws_of
from scenekeeper_rules.ubs.characters.sheet import Sheet
from scenekeeper_rules.ubs.rolls.approach import MAX_MODIFIER
from scenekeeper_rules.ubs.settings import settings_of

from ....ui.blocks import Button, Row
from ....ui.control import Control
from ....ui.markdown import shorten
from ....ui.picks import character_options
from .buttons import Draft, OpenRoll


class JoinContest(Control):
    CODE = "ubs.join"

    contest: int


class RevealContest(Control):
    CODE = "ubs.reveal"
    ONCE = True

    contest: int


class CancelContest(Control):
    CODE = "ubs.cancel"
    ONCE = True

    contest: int


class Defend(Control):
    """Opens the picker against the attacks of a volley that wait on whoever presses it."""

    CODE = "ubs.defend"

    volley: int


class CancelVolley(Control):
    CODE = "ubs.volley.cancel"

    volley: int


def chance(fraction: Fraction) -> str:
    """A chance as a percentage. Two places hold every check, and most contests of two, without rounding."""
    return percent(fraction, places=2)


def with_chance(label: str, fraction: Fraction) -> str:
    """A button's label, short enough for two to sit side by side on a phone."""
    return f"{shorten(label, 60)} · {percent(fraction, places=1)}"


def roll_buttons(character: int = 0) -> list[Button]:
    return [
        Button("Check", OpenRoll(draft=Draft("check", character)), "primary"),
        Button("Attack", OpenRoll(draft=Draft("attack", character))),
        Button("Contest", OpenRoll(draft=Draft("contest", character))),
    ]


def contest_row(contest: int, *, revealable: bool = True) -> Row:
    return Row(
        Button("Join", JoinContest(contest=contest), "primary"),
        Button("Reveal", RevealContest(contest=contest)) if revealable else None,
        Button("Cancel", CancelContest(contest=contest), "danger"),
    )


def cast(table: Table) -> list[Sheet]:
    """Everyone who might be in this scene: the party, the NPCs, then the other characters."""
    present = party_here(table, Sheet)
    return list({sheet.id: sheet for sheet in (*present, *npcs_here(table, Sheet), *roster(table, Sheet))}.values())


def cast_options(table: Table, sheets: Iterable[Sheet], chosen: Sequence[int] = ()) -> list[Option]:
    return character_options(sheets, lambda sheet: condition(table, sheet), chosen)


def modifier_options(table: Table, chosen: int = 0) -> list[Option]:
    if settings_of(table).edition == "0.01":
        return []
    steps = range(MAX_MODIFIER, -MAX_MODIFIER - 1, -1)
    return [Option(str(n), f"Modifier {signed(n)}" if n else "No modifier", chosen=n == chosen) for n in steps]


def fault_options(table: Table, sheets: Sequence[Sheet]) -> list[Option]:
    """Their roll-under faults, as values of `FaceFault`."""
    return [
        Option(
            f"{sheet.id}:{flaw.name}",
            f"{sheet.name}: {flaw.name}" if len(sheets) > 1 else flaw.name,
            f"Roll under {flaw.stat.title() if flaw.stat else 'a stat that the GM names'}",
        )
        for sheet in sheets
        if not sheet.out
        for flaw in {flaw.name: flaw for flaw in flaws_of(table, sheet) if flaw.roll_under}.values()
    ]
