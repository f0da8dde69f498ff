"""Letting time pass, and what it ends or wears away."""

from typing import Literal

from ...core.events import Event, Noted
from ...core.model import FreeText
from ...core.names import listed
from ...core.numbers import within
from ...core.refusal import Refusal
from ...core.table import Table
from ..characters.sheet import Hero
from ..characters.wounds import take_waiting_wounds
from ..features.built_in import death
from ..gm.tables.components import DAYS
from ..scenes.places import tell_of
from .calendar import DAY, HOUR, Calendar, length

MOST_DAYS = 36_500


class TimePassed(Event):
    TAG = "uune.time"

    days: int
    date: str
    # Besides the days.
    minutes: int = 0

    def tell(self) -> str:
        minutes = self.days * DAY + self.minutes
        return f"{length(minutes)} {'passes' if minutes in (1, HOUR, DAY) else 'pass'}. It is {self.date}."

    def matters(self) -> bool:
        return self.days > 0


class Finished(Event):
    """The time that a character's sleep or work takes has passed."""

    TAG = "uune.finished"

    name: FreeText
    what: Literal["sleep", "tending"]

    def tell(self) -> str:
        return f"{self.name} wakes." if self.what == "sleep" else f"{self.name} has finished tending wounds."


def pass_days(table: Table, days: int, hours: float = 0, minutes: int = 0) -> None:
    """Moves the calendar by all of these together."""
    table.require_gm("move the calendar")
    within(days, "number of days", 0, MOST_DAYS)
    within(minutes, "number of minutes", 0, MOST_DAYS)
    if not 0 <= hours <= MOST_DAYS:
        raise Refusal(f"The number of hours must be from 0 to {MOST_DAYS:,}, not {hours:g}.")
    if not (passing := days * DAY + round(hours * HOUR) + minutes):
        raise Refusal("Say how much time passes, in days, hours or minutes.")
    take_waiting_wounds(table)
    before = table.single(Calendar)
    after = table.put(before.later(passing))
    table.emit(TimePassed(days=passing // DAY, minutes=passing % DAY, date=after.date))
    for hero in table.find(Hero):
        aged = _spoil(table, hero, after.days_passed - before.days_passed)
        aged = _fade_favor(table, aged, after.weeks_passed - before.weeks_passed)
        aged = death.come_round(table, _carry_on(table, aged, passing), passing)
        if aged != hero:
            table.put(aged)


def next_to_end(table: Table) -> int:
    """The minutes until the first character who is waiting on the clock is done, or 0 if none is."""
    left = (m for hero in table.find(Hero) for m in (hero.asleep, hero.tending, *death.time_left(hero).values()))
    return min(filter(None, left), default=0)


def _carry_on(table: Table, hero: Hero, minutes: int) -> Hero:
    finished = Finished(audience=hero.audience, name=hero.name, what="sleep")
    if 0 < hero.tending <= minutes:
        tell_of(table, hero, finished.but(what="tending"))
    if 0 < hero.asleep <= minutes:
        tell_of(table, hero, finished)
    return hero.but(asleep=max(0, hero.asleep - minutes), tending=max(0, hero.tending - minutes))


def _spoil(table: Table, hero: Hero, days: int) -> Hero:
    fresh = [entry for entry in hero.all("component") if days and DAYS in entry.counters]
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
