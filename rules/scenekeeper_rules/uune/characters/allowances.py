"""How much a sheet may hold, and what a player may take."""

from collections.abc import Iterator

from ...core.character import Entry
from ...core.definitions import Definition
from ...core.names import counted, fold
from ...core.refusal import Refusal
from ...core.table import Table
from ..features.definitions import Moment, held
from ..features.effects import ItemSlots
from ..settings import UuneSettings
from .sheet import Hero

NAMED_ITEMS = 4
PLURALS = {"faculty": "faculties", "bond": "bonds", "feature": "features", "item": "named items"}


def allowance(table: Table, hero: Hero, kind: str) -> int:
    if kind == "item":
        return NAMED_ITEMS + sum(slots.effect.at(slots.entry.level) for slots in held(table, hero, ItemSlots, Moment()))
    if kind == "bond" and hero.is_companion:
        return 0
    return hero.chapter + (8 if kind == "faculty" else 1)


def room(table: Table, hero: Hero, kind: str) -> int:
    """How many more of a kind in `PLURALS` the character may take. An upgrade counts as a feature."""
    return max(0, allowance(table, hero, kind) - sum(entry.level for entry in hero.all(kind)))


def is_excluded(table: Table, feature: Definition) -> bool:
    return not {fold(feature.name), fold(feature.category)}.isdisjoint(map(fold, table.single(UuneSettings).excluded))


def excesses(table: Table, hero: Hero) -> Iterator[str]:
    for kind, plural in PLURALS.items():
        if (taken := sum(entry.level for entry in hero.all(kind))) > allowance(table, hero, kind):
            yield counted(taken, kind, plural)


def require_room(table: Table, hero: Hero, entry: Entry) -> None:
    if entry.kind == "bond" and hero.is_companion:
        raise Refusal(f"{hero.name} is a companion, and companions have no bonds.")
    if table.actor.is_gm or entry.kind not in PLURALS or room(table, hero, entry.kind):
        return
    most = counted(allowance(table, hero, entry.kind), entry.kind, PLURALS[entry.kind])
    if entry.kind == "item":
        raise Refusal(f"{hero.name} already has {most}. Add it as loot, or swap one in downtime.")
    raise Refusal(f"Chapter {hero.chapter} allows {hero.name} {most}. Remove one first, or ask a GM to add it.")
