"""The options that /redage's commands share, and their autocomplete."""

from collections.abc import Iterable
from typing import Annotated

from scenekeeper_rules.core.party import EVERYONE, party, roster
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.redage.characters.derived import DerivedStats, hero
from scenekeeper_rules.redage.characters.describe import glance
from scenekeeper_rules.redage.characters.sheet import Sheet
from scenekeeper_rules.redage.characters.switches import switchable
from scenekeeper_rules.redage.combat.fights import standing_foes
from scenekeeper_rules.redage.combat.weapons import attack_options
from scenekeeper_rules.redage.combat.wear import notched
from scenekeeper_rules.redage.definitions import Craft
from scenekeeper_rules.redage.rolls.checks import skills

from ....respond.commands import About, Typed

DcOption = Annotated[int | None, About("The number to meet or beat, if not the campaign's usual DC")]
ModifierOption = Annotated[int, About("A bonus or penalty from the GM")]
PowerOption = Annotated[int | None, About("Its power, if not the sheet's or 1; paid in mana, then in stress")]
OvercastOption = Annotated[int, About("Steps of extra power, at 1 stress each")]
StressOption = Annotated[int, About("Stress taken by choice, for more dice")]


def whole_weapons(table: Table, typed: Typed) -> Iterable[str]:
    return (weapon.reference for weapon, _ in attack_options(hero(table, typed.get("character"))))


def own_skills(table: Table, typed: Typed) -> Iterable[str]:
    return (term.label for term in skills(hero(table, typed.get("character"))))


def notched_items(table: Table, typed: Typed) -> Iterable[str]:
    return notched(hero(table, typed.get("character")))


def written_bonuses(table: Table, typed: Typed) -> Iterable[str]:
    return (entry.name for entry in switchable(hero(table, typed.get("character")).sheet))


def crafts(table: Table, _: Typed) -> Iterable[str]:
    return (craft.name for craft in table.catalogue.all(Craft))


def foes(table: Table, _: Typed) -> Iterable[Option]:
    return (Option(npc.name, hint=glance(DerivedStats.of(table, npc))) for npc in standing_foes(table))


def combatants(table: Table, typed: Typed) -> Iterable[str | Option]:
    return [*foes(table, typed), *(sheet.name for sheet in roster(table, Sheet))]


def heroes(table: Table, _: Typed) -> Iterable[str]:
    return [*(sheet.name for sheet in party(table, Sheet)), EVERYONE]


SkillOption = Annotated[str | None, About("A skill, a Skilled domain or a feat that helps", own_skills)]
TargetOption = Annotated[str | None, About("Who, if not your active character", combatants)]
