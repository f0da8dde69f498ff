"""Paying stamina, and gaining karma. Each puts the character and returns it."""

from typing import Literal

from ...core.events import Event
from ...core.model import FreeText
from ...core.refusal import Refusal
from ...core.table import Table
from ..scenes.places import tell_of
from .sheet import KARMA, Hero

Purse = Literal["stamina", "momentum"]


class KarmaChanged(Event):
    TAG = "uune.karma"

    name: FreeText
    change: Literal["gained", "wasted", "taken"]
    # The end of the sentence: "from the risk".
    why: FreeText

    def tell(self) -> str:
        if self.change == "wasted":
            return f"{self.name} already holds karma, so the karma {self.why} is lost."
        return f"{self.name} {'gains' if self.change == 'gained' else 'loses'} karma {self.why}."


def pay(table: Table, hero: Hero, cost: int, what: str, purse: Purse = "stamina") -> Hero:
    held: int = getattr(hero, purse)
    if held < cost:
        advice = " Downtime restores it." if purse == "stamina" else ""
        raise Refusal(f"{what} costs {cost} {purse}, and {hero.name} has {held}.{advice}")
    return table.put(hero.but(**{purse: held - cost}))


def karma_holder(table: Table, hero: Hero) -> Hero:
    """The character who holds this one's karma: itself, or a companion's owner."""
    return (table.maybe(Hero, hero.parent) if hero.is_companion else None) or table.get(Hero, hero.id)


def require_room_for_karma(table: Table, hero: Hero) -> None:
    holder = karma_holder(table, hero)
    if holder.karma >= KARMA:
        raise Refusal(f"{holder.name} already holds karma. Spend it first, by rolling it as a resource.")


def gain_karma(table: Table, hero: Hero, why: str) -> Hero:
    holder = karma_holder(table, hero)
    wasted = holder.karma >= KARMA
    if not wasted:
        table.put(holder.but(karma=holder.karma + 1))
    tell_of(table, holder, KarmaChanged(name=holder.name, change="wasted" if wasted else "gained", why=why))
    return table.get(Hero, hero.id)
