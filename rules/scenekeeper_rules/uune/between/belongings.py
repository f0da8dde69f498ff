"""Parting with things and money where no other character gets them."""

from collections.abc import Sequence

from ...core import limits
from ...core.events import Noted
from ...core.moves.sheets import held_entry
from ...core.names import listed
from ...core.numbers import within
from ...core.party import Who, acting
from ...core.refusal import Refusal
from ...core.table import Table
from ..sheet import Hero

CARRIED = ["item", "loot", "component"]


def part_with(table: Table, who: Who, things: Sequence[str] = (), money: int | None = None) -> None:
    """Paying is no edit to the sheet, so a player can do it even while self-edit is off."""
    hero = acting(table, Hero, who)
    if not things and money is None:
        raise Refusal("Say what to drop, or how much to pay.")
    deeds = []
    entries = [held_entry(hero, CARRIED, thing) for thing in things]
    for entry in entries:
        hero = table.game.remove_entry(table, hero, entry)
    if entries:
        deeds.append(f"drops {listed(entry.name for entry in entries)}")
    if money is not None:
        if hero.money < within(money, "money", 1, limits.NUMBER):
            raise Refusal(f"{hero.name} has only {hero.money:,} money, so cannot pay {money:,}.")
        hero = hero.but(money=hero.money - money)
        deeds.append(f"pays {money:,}, leaving {hero.money:,} money")
    table.put(hero)
    table.emit(Noted(character=hero.id, audience=hero.audience, text=f"{hero.name} {listed(deeds)}."))
