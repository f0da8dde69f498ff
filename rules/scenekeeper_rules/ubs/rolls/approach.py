"""From what a player declares to the roll that the rules make of it."""

from dataclasses import dataclass

from ...core.dice import Mode
from ...core.names import clean
from ...core.numbers import within
from ...core.refusal import Refusal
from ...core.table import Table
from ..characters.faults import flaw_named
from ..characters.sheet import Sheet
from ..characters.stats import MAX_SCORE, stat_named
from ..characters.traits import skill_named, species_of
from ..settings import settings_of
from .attempts import Attempt

MAX_MODIFIER = 5
FIRST_EDITION_WOUND = 3


@dataclass(frozen=True)
class Approach:
    """A roll as it was asked for. The names are as typed."""

    stat: str
    skill: str | None = None
    fault: str | None = None
    modifier: int = 0
    mode: Mode | None = None
    # Who declared the mode, if not the user.
    declarer: str = ""
    # What pays for a skill that has a price.
    price: str | None = None
    # The character whom a check is meant to heal.
    patient: int | None = None


def checked_modifier(table: Table, modifier: int) -> int:
    if modifier and settings_of(table).edition == "0.01":
        raise Refusal("Edition 0.01 has no GM's modifier. Roll without one, or set edition to 0.02 with /campaign set.")
    return within(modifier, "modifier", -MAX_MODIFIER, MAX_MODIFIER)


def attempt_of(table: Table, sheet: Sheet, approach: Approach, *, contest: bool = False) -> Attempt:
    if contest and approach.modifier:
        raise Refusal("The GM's modifier is for unopposed checks. In a contest, declare a mode instead.")
    stat, settings, species = stat_named(approach.stat), settings_of(table), species_of(table, sheet)
    helps, hinders = _declared(table, approach.mode, approach.declarer)
    if approach.skill:
        helps.append(skill_named(table, sheet, approach.skill, stat).name)
    if approach.fault:
        hinders.append(_disadvantage(table, sheet, approach.fault))
    if sheet.dried and species and stat in species.dries:
        hinders.append("dried out")
    wounded = stat in sheet.injuries
    if wounded and settings.edition == "0.02":
        hinders.append("wounded")
    return Attempt(
        stat=stat,
        score=sheet.scores[stat],
        modifier=checked_modifier(table, approach.modifier),
        wound_penalty=FIRST_EDITION_WOUND if wounded and settings.edition == "0.01" else 0,
        helps=tuple(helps),
        hinders=tuple(hinders),
        keeps_best=contest and settings.blackjack_advantage == "best",
    )


def opposition(table: Table, score: int, mode: Mode | None = None) -> Attempt:
    """The contest roll of an opponent who is only a number."""
    helps, hinders = _declared(table, mode)
    return Attempt(
        score=within(score, "opponent's stat", 1, MAX_SCORE),
        helps=tuple(helps),
        hinders=tuple(hinders),
        keeps_best=settings_of(table).blackjack_advantage == "best",
    )


def _declared(table: Table, mode: Mode | None, declarer: str = "") -> tuple[list[str], list[str]]:
    reason = [f"declared by {clean(declarer or table.actor.name, required=False)}"] if mode else []
    return (reason, []) if mode == "advantage" else ([], reason)


def _disadvantage(table: Table, sheet: Sheet, typed: str) -> str:
    flaw = flaw_named(table, sheet, typed)
    if not flaw.disadvantage:
        raise Refusal(f"{flaw.name} is a roll-under fault and gives no disadvantage. Test it with /ubs fault.")
    return flaw.name
