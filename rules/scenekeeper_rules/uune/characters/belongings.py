"""Things and money that come from the GM, or go where no other character gets them."""

import re
from collections.abc import Sequence

from ...core import limits
from ...core.events import Noted
from ...core.moves.loot import hand_out
from ...core.moves.sheets import held_entry
from ...core.names import listed
from ...core.numbers import within
from ...core.once import do_once, was_done
from ...core.party import Who, acting
from ...core.refusal import OutOfDate, Refusal
from ...core.table import Table
from ..scenes.places import tell_of
from ..scenes.state import Participant, UuneScene
from .sheet import Hero

CARRIED = ["item", "loot", "component"]
_MAKING = re.compile(r"^(?:craft|make|forge|brew|build|carve|sew|cook)(?: an?| the| some)? (?=\S)", re.IGNORECASE)


def handiwork(table: Table, scene: UuneScene) -> tuple[list[str], list[int]]:
    """What a crafting scene's goals name, and its maker: whoever put most into it, or else those whom it was for."""
    things = [_MAKING.sub("", goal.text) for goal in scene.goals]
    parts = [part for part in table.find(Participant, parent=scene.id) if part.pool]
    makers = [max(parts, key=lambda part: part.pool).character] if parts else list(scene.characters)
    return [thing[0].upper() + thing[1:] for thing in things], makers


def require_work_unclaimed(table: Table, scene: int) -> None:
    if was_done(table, f"hand over {scene}"):
        raise OutOfDate("That work has already been handed over. To give more, press Loot on the GM's panel.")


def hand_over_work(table: Table, scene: int, who: Sequence[Who], things: Sequence[str], money: int | None) -> None:
    """Hands out what a crafting scene made, once."""
    require_work_unclaimed(table, scene)
    hand_out(table, who, things, money)
    do_once(table, f"hand over {scene}")


def part_with(table: Table, who: Who, things: Sequence[str] = (), money: int | None = None) -> None:
    """Drops things and pays money. That is no edit to the sheet, so a player can do it while self-edit is off."""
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
    tell_of(table, hero, Noted(audience=hero.audience, text=f"{hero.name} {listed(deeds)}."))
