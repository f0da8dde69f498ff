"""Letting days pass, and what they wear away."""

from ...core.events import Event, Noted
from ...core.names import counted, listed
from ...core.numbers import within
from ...core.table import Table
from ..characters.sheet import Hero
from ..characters.wounds import take_waiting_wounds
from ..features.built_in import death
from ..gm.tables.components import DAYS
from .calendar import Calendar

MOST_DAYS = 36_500


class TimePassed(Event):
    TAG = "uune.time"

    days: int
    date: str

    def tell(self) -> str:
        return f"{counted(self.days, 'day passes', 'days pass')}. It is {self.date}."

    def matters(self) -> bool:
        return True


def pass_days(table: Table, days: int) -> None:
    table.require_gm("move the calendar")
    take_waiting_wounds(table)
    before = table.single(Calendar)
    after = table.put(before.but(days_passed=before.days_passed + within(days, "number of days", 1, MOST_DAYS)))
    table.emit(TimePassed(days=days, date=after.date))
    for hero in table.find(Hero):
        aged = _fade_favor(table, _spoil(table, hero, days), after.weeks_passed - before.weeks_passed)
        # Nobody stays dead or limp for longer than 24 hours.
        aged = death.come_round(table, aged)
        if aged != hero:
            table.put(aged)


def _spoil(table: Table, hero: Hero, days: int) -> Hero:
    fresh = [entry for entry in hero.all("component") if DAYS in entry.counters]
    spoiled = [entry for entry in fresh if entry.counters[DAYS] <= days]
    for entry in fresh:
        hero = hero.replacing(entry, entry.counting(**{DAYS: max(0, entry.counters[DAYS] - days)}))
    if not spoiled:
        return hero
    names = listed(entry.name for entry in spoiled)
    _tell(table, hero, f"{hero.name}'s {names} {'has' if len(spoiled) == 1 else 'have'} spoiled.")
    return hero.without(*spoiled)


def _fade_favor(table: Table, hero: Hero, weeks: int) -> Hero:
    left = max(0, hero.favor - weeks)
    if left == hero.favor:
        return hero
    _tell(table, hero, f"{hero.name}'s favor fades: {hero.favor:,} → {left:,}.")
    return hero.but(favor=left)


def _tell(table: Table, hero: Hero, text: str) -> None:
    table.emit(Noted(character=hero.id, audience=hero.audience, text=text))
