"""A check or defense that a player starts. It answers the GM's call if one fits, and else is a roll apart."""

from ...core.names import match
from ...core.party import Who
from ...core.table import Table
from ..characters.derived import DerivedStats, hero
from ..characters.stats import ATTACKS, STATS, Attack, stat_named
from ..combat.defenses import Defense, Threat, defense_named, defenses_against, meet
from . import checks
from .calls import CheckCall, DefenseCall
from .d20 import difficulty

_USUAL_ATTACK: dict[Defense, Attack] = {"parry": "melee", "dodge": "melee", "ranged": "ranged", "counterspell": "spell"}


def waiting_defenses(table: Table, character: int) -> list[DefenseCall]:
    return [call for call in table.find(DefenseCall, channel=table.channel) if call.character == character]


def waiting_checks(table: Table, character: int) -> list[CheckCall]:
    return [call for call in table.find(CheckCall, channel=table.channel) if call.character == character]


def _fits(typed: int | None, dc: int, *, hidden: bool) -> bool:
    """Whether a roll at the typed DC answers a call. A right guess at a hidden one must not show by doing so."""
    return typed is None or (typed == dc and not hidden)


def check(
    table: Table, who: Who, stat: str, dc: int | None = None, skill: str | None = None, modifier: int = 0
) -> None:
    character, known = hero(table, who).sheet.id, stat_named(stat)
    for call in waiting_checks(table, character):
        if call.stat == known and _fits(dc, call.dc, hidden=call.hidden):
            dc = table.put(call.answered(call.choice_for(skill))).dc
            checks.check(table, character, known, dc, skill, modifier, called=True, hidden=call.hidden)
            return
    checks.check(table, character, known, dc, skill, modifier)


def _meant(figures: DerivedStats, defense: Defense, threat: Threat) -> Defense:
    """The defense that a player means: a sorcerer's Int save against a spell is their counterspell."""
    allowed = defenses_against(figures, threat)
    return "counterspell" if defense == "int" and "int" not in allowed and "counterspell" in allowed else defense


def defend(
    table: Table,
    who: Who,
    defense: str,
    weapon: str | None = None,
    dc: int | None = None,
    *,
    against: str | None = None,
    skill: str | None = None,
    modifier: int = 0,
) -> None:
    figures, chosen = hero(table, who), defense_named(defense)
    attack = match(against, ATTACKS, "kind of attack") if against else None
    waiting = waiting_defenses(table, figures.sheet.id)
    waiting = [call for call in waiting if _fits(dc, call.threat.dc, hidden=call.threat.hidden)]
    if calls := [call for call in waiting if attack in (None, call.threat.attack)]:
        fitting = (c for c in calls if _meant(figures, chosen, c.threat) in defenses_against(figures, c.threat))
        call = next(fitting, calls[0])
        threat = table.put(call.answered(_meant(figures, chosen, call.threat))).threat
    else:
        save = next((stat for stat in STATS if stat == chosen), None)
        threat = Threat(attack=attack or _USUAL_ATTACK.get(chosen, "hazard"), dc=difficulty(figures, dc), save=save)
    meet(table, figures, threat, _meant(figures, chosen, threat), weapon=weapon, skill=skill, modifier=modifier)
