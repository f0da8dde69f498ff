"""Enemies at the table: bringing them into a scene, and using their abilities."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..core.enemy_rules import AbilityUse, Foe, Numbers
from ..core.lists import head_count
from ..core.moves.npcs import MOST_AT_ONCE
from ..core.names import clean, fold, lookup
from ..core.numbers import within
from ..core.refusal import OutOfDate, Refusal
from ..core.scene import inner_scene_id
from ..core.table import Table
from .abilities import read_ability
from .events import AbilityUsed
from .numbers import checked_numbers, read_numbers
from .origins import enemy_page, page_behind, remember_origins
from .page import Ability, EnemyPage
from .rules import MOST_WOUNDS, enemy_rules


@dataclass(frozen=True)
class Troop:
    """The standing enemies here that are of one page, those who have yet to act first."""

    page: EnemyPage
    foes: Sequence[Foe]


def enemies_here(table: Table) -> Sequence[Foe]:
    return enemy_rules(table).here(table)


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
    before = enemies_here(table)
    add_enemies(table, page.name, {**enemy_rules(table).usual(table), **page.numbers}, count, afresh=True)
    now, old = enemies_here(table), {(foe.npc, foe.name, foe.count) for foe in before}
    brought = [foe for foe in now if (foe.npc, foe.name, foe.count) not in old]
    remember_origins(table, page, brought, [foe for foe in now if foe not in brought])


def add_as_typed(table: Table, name: str, numbers: str, count: int = 1) -> None:
    """Adds NPCs from their form. A page's name brings its enemy, with any number that was changed in the form."""
    table.require_gm("add NPCs")
    rules, typed = enemy_rules(table), read_numbers(table, numbers)
    name, count = name_and_count(table, name, count)
    offered, usual = rules.offered(table), rules.usual(table)
    if enemy_page(table, name):
        typed = {key: value for key, value in typed.items() if value != offered.get(key)}
    elif rules.recalls(table, name):
        typed = {key: value for key, value in typed.items() if not value == offered.get(key) == usual.get(key)}
    add_by_name(table, name, typed, count)


def add_by_name(table: Table, name: str, numbers: Numbers, count: int = 1) -> None:
    """Adds NPCs with these numbers. A page's name brings its enemy, which has the page's numbers for the rest."""
    table.require_gm("add NPCs")
    name, count = name_and_count(table, name, count)
    if page := enemy_page(table, name):
        bring_enemy(table, page.but(numbers=page.numbers | checked_numbers(table, numbers)), count)
    else:
        add_enemies(table, name, numbers, count)


def name_and_count(table: Table, typed: str, count: int) -> tuple[str, int]:
    """Reads "3 Bandit" or "Bandit x3" as three of them, unless a page has that very name."""
    name = clean(typed)
    if not (several := head_count(name)) or enemy_page(table, name):
        return name, count
    written, whom = several
    if count not in (1, written):
        raise Refusal(f"“{name}” says {written} of them, and the count says {count:,}. Give it once.")
    return whom, written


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
    present = rules.targets(table) if any(effect.aim != "nobody" for effect in reading.effects) else None
    chosen = [each for each in present or () if each.id in targets or not targets]
    if foe is None or len(chosen) < len(set(targets)):
        raise OutOfDate("Someone whom that button names is no longer in the scene, so nothing was changed.")
    if present is not None and not present:
        raise Refusal(f"Nobody is standing here for “{ability.name}” to be used on.")
    rules.take_turn(table, foe)
    scene = inner_scene_id(table)
    used = AbilityUsed(scene=scene, enemy=foe.name, ability=ability.name, said=reading.said)
    table.emit(used.but(targets=tuple(each.name for each in chosen), everyone=len(chosen) > 1 and not targets))
    table.undoable = True
    for effect in reading.effects:
        everyone = effect.aim == "everyone" or not targets
        hit = [each.id for each in present or () if everyone or each.id in targets]
        effect.play(table, AbilityUse(foe, ability.name, hit, everyone))
