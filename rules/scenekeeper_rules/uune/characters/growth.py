"""XP, chapters and starting money."""

from ...core.events import Event, Noted
from ...core.model import FreeText
from ...core.names import match
from ...core.refusal import Refusal
from ...core.table import Table
from ..scenes.places import tell_of
from .sheet import Hero

WEALTH = {"Destitute": 1, "Impoverished": 2, "Poor": 5, "Average": 10, "Well off": 20, "Rich": 50}


class NewChapter(Event):
    TAG = "uune.chapter"

    name: FreeText
    chapter: int

    def tell(self) -> str:
        return f"{self.name} reaches chapter {self.chapter}, with a new feature, bond and faculty to choose."

    def matters(self) -> bool:
        return True


def with_xp(table: Table, hero: Hero, xp: int) -> Hero:
    """Announces a new chapter. The caller puts the character."""
    grown = hero.but(xp=xp)
    if grown.chapter > hero.chapter:
        tell_of(table, hero, NewChapter(name=hero.name, chapter=grown.chapter))
    return grown


def roll_starting_money(table: Table, hero: Hero, wealth: str) -> None:
    if hero.has_starting_money:
        raise Refusal(f"{hero.name} has already rolled starting money.")
    wealth = match(wealth, WEALTH, "level of wealth")
    faces = table.dice.many(5, 6, "starting money")
    money = sum(faces) * WEALTH[wealth]
    table.put(hero.but(money=hero.money + money, has_starting_money=True))
    working = f"({' + '.join(map(str, faces))}) × {WEALTH[wealth]}"
    tell_of(table, hero, Noted(text=f"{hero.name} starts with {money:,} money ({wealth}: {working})."))
