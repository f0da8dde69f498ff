"""Enemies at the table: bringing them into a scene, and using their abilities."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..core.enemy_rules import AbilityUse, Foe, Numbers
from ..core.moves.npcs import MOST_AT_ONCE
from ..core.names import fold, lookup
from ..core.numbers import within
from ..core.refusal import OutOfDate, Refusal
from ..core.scene import Scene, open_scenes
from ..core.table import Table
from .abilities import read_ability
from .events import AbilityUsed
from .numbers import checked_numbers
from .page import Ability, EnemyPage
from .rules import MOST_WOUNDS, enemy_rules


@dataclass(frozen=True)
class Troop:
    """The standing enemies here that are of one page, those who have yet to act first."""

    page: EnemyPage
    foes: Sequence[Foe]


def enemy_page(table: Table, name: str) -> EnemyPage | None:
    return table.first(EnemyPage, name=name)


def enemies_here(table: Table) -> Sequence[Foe]:
    return enemy_rules(table).here(table)


def page_behind(table: Table, foe: Foe) -> EnemyPage | None:
    """An enemy's page, which is the one of its name: "Wrecker 2" is a Wrecker, however it came into the scene."""
    return enemy_page(table, foe.name) or enemy_page(table, foe.kind)


def troops_here(table: Table) -> list[Troop]:
    """The enemies here that can use an ability."""
    pages: dict[int, EnemyPage] = {}
    foes: dict[int, list[Foe]] = {}
    for foe in enemies_here(table):
        if foe.standing and (page := page_behind(table, foe)) and page.abilities:
            pages[page.id] = page
            foes.setdefault(page.id, []).append(foe)
    return [Troop(page, sorted(foes[page.id], key=lambda foe: foe.acted)) for page in pages.values()]


def bring_enemy(table: Table, page: EnemyPage, count: int = 1) -> None:
    """Brings so many of a page's enemy into the scene here, unhurt."""
    table.require_gm("bring in an enemy")
    numbers = {**enemy_rules(table).usual(table), **page.numbers}
    add_enemies(table, page.name, numbers, count, afresh=True)


def add_enemies(table: Table, name: str, numbers: Numbers, count: int = 1, *, afresh: bool = False) -> None:
    """Brings in enemies that need have no page."""
    table.require_gm("add NPCs")
    count = within(count, "count", 1, MOST_AT_ONCE)
    enemy_rules(table).bring(table, name, checked_numbers(table, numbers), count, afresh=afresh)


def wound(table: Table, characters: Sequence[int], count: int, cause: str = "") -> None:
    """Gives each character so many wounds, whatever those are in this game."""
    table.require_gm("deal a wound")
    effect = enemy_rules(table).wounds(table, within(count, "number of wounds", 1, MOST_WOUNDS))
    effect.play(table, AbilityUse(Foe(cause, cause, {}), cause, characters))


def ability_here(table: Table, page: int, name: str) -> tuple[Troop, Ability]:
    """The ability that a button names, with those who can use it."""
    table.require_gm("use an enemy's ability")
    troop = next((troop for troop in troops_here(table) if troop.page.id == page), None)
    ability = lookup(name, troop.page.abilities, lambda each: each.name) if troop else None
    if troop is None or ability is None:
        raise OutOfDate("No enemy standing here has that ability any more, so nothing was changed.")
    return troop, ability


def use_ability(table: Table, page: int, name: str, targets: Sequence[int] = (), by: str = "") -> None:
    """Uses an ability on these targets, or with none on everyone. `by` names the enemy, where there are several."""
    troop, ability = ability_here(table, page, name)
    rules, reading = enemy_rules(table), read_ability(table, ability)
    if reading.fault:
        raise Refusal(f"“{ability.name}” cannot be played. {reading.fault} Edit it on {troop.page.name}'s page.")
    foe = next((foe for foe in troop.foes if not by or fold(foe.name) == fold(by)), None)
    present = rules.targets(table) if reading.aimed else []
    hit = [character for character in present if not targets or character.id in targets]
    if foe is None or (reading.aimed and len(hit) < len(set(targets))):
        raise OutOfDate("Someone whom that button names is no longer in the scene, so nothing was changed.")
    if reading.aimed and not hit:
        raise Refusal(f"Nobody is here for “{ability.name}” to be used on. Players join with /character create.")
    rules.take_turn(table, foe)
    scene = next((scene.id for scene in reversed(open_scenes(table, Scene))), None)
    used = AbilityUsed(scene=scene, enemy=foe.name, ability=ability.name, said=reading.said)
    table.emit(used.but(targets=tuple(each.name for each in hit), everyone=len(hit) > 1 and not targets))
    table.undoable = True
    for effect in reading.effects:
        effect.play(table, AbilityUse(foe, ability.name, [each.id for each in hit], everyone=not targets))
