"""Sleep, for one character or the party."""

from typing import Literal

from ...core.audience import GMS_ONLY
from ...core.dice import Mode
from ...core.events import Event, Noted
from ...core.model import FreeText
from ...core.names import counted, listed
from ...core.party import Who, acting, named_elsewhere, party, party_here
from ...core.refusal import Refusal
from ...core.table import Table
from ...core.unused import OptionsUnused
from ..characters.sheet import MOST_MINUTES, Hero
from ..characters.wounds import take_waiting_wounds
from ..features.built_in import medic
from ..features.definitions import Moment, held
from ..features.effects import SleepRate
from ..resources.checks import HEADS_FROM, flip
from ..scenes.places import tell_of
from .calendar import DAY, HOUR
from .downtime import on_trek, require_rest, trek_of
from .time import pass_days

FULL_NIGHT, SHORT_NIGHT, POOR_NIGHT = 8, 6, 4
MOST_HOURS = 48


class Slept(Event):
    TAG = "uune.slept"

    name: FreeText
    hours: float
    # The hours as a feature counts them, and that feature.
    counted_as: float
    feature: FreeText = ""
    faces: tuple[int, ...] = ()
    result: Literal["rested", "restless", "nap"]
    healed: bool = False
    wounds: int

    def tell(self) -> str:
        return f"{self.name} {self.duration}. {self.outcome}"

    def matters(self) -> bool:
        return self.healed

    @property
    def duration(self) -> str:
        doubled = f" ({self.feature}: counts as {self.counted_as:g})" if self.feature else ""
        return f"sleeps {self.hours:g} {'hour' if self.hours == 1 else 'hours'}{doubled}"

    @property
    def outcome(self) -> str:
        if self.result == "nap":
            return "That is only a nap: it heals nothing, but is a resource in downtime."
        luck = ""
        if self.faces:
            thrown = " and ".join(map(str, self.faces)) + (", disadvantage" if len(self.faces) > 1 else "")
            luck = f"Luck: {'Heads' if self.result == 'rested' else 'Tails'} ({thrown}). "
        if self.result == "restless":
            return f"{luck}It does them no good."
        return luck + (f"1 wound heals, leaving {counted(self.wounds, 'wound')}." if self.healed else "Well rested.")


def sleep(table: Table, who: Who, hours: float, *, whole_party: bool = False, days: int = 0) -> None:
    """Puts characters to sleep, which heals at once.

    The hours pass if the GM puts everyone to sleep, or gives the `days` that hold them. Otherwise the sleepers wait
    for the GM to move the clock.
    """
    if not 0 < hours <= MOST_HOURS:
        raise Refusal(f"Sleep lasts more than 0 hours and at most {MOST_HOURS}, not {hours:g}.")
    if whole_party:
        sleepers = _party_at_rest(table)
    else:
        sleepers = [acting(table, Hero, who)]
        require_rest(table, sleepers[0])
    minutes = max(1, round(hours * HOUR))
    for hero in sleepers:
        _sleep(table, hero, hours)
    if whole_party and who:
        table.emit(OptionsUnused(audience=GMS_ONLY, subject="The party's sleep", options=("character",)))
    if days:
        pass_days(table, days, minutes=max(0, minutes - days * DAY) if days > 0 else 0)
    elif whole_party and len(sleepers) == len(_everyone(table)):
        pass_days(table, 0, minutes=minutes)
    else:
        for sleeper in sleepers:
            hero = table.get(Hero, sleeper.id)
            table.put(hero.but(asleep=min(MOST_MINUTES, hero.asleep + minutes)))


def _everyone(table: Table) -> dict[int, Hero]:
    return {h.id: h for hero in party(table, Hero) for h in (hero, *table.find(Hero, parent=hero.id)) if not h.away}


def _party_at_rest(table: Table) -> list[Hero]:
    """The party and their companions, without those whom a trek keeps going or who are in a scene elsewhere."""
    table.require_gm("put the whole party to sleep")
    everyone = _everyone(table)
    if not everyone:
        raise Refusal("The party is empty. Players join it with /character create.")
    trekking = [hero for hero in everyone.values() if on_trek(table, hero)]
    if len(trekking) == len(everyone):
        require_rest(table, trekking[0])
    if trekking:
        treks = (trek_of(table, hero) for hero in trekking)
        in_sight = all(trek and trek.seen_by(table.onlooker) for trek in treks)
        text = f"No sleep for {listed(hero.name for hero in trekking)}: the trek goes on."
        table.emit(Noted(text=text, audience=None if in_sight else GMS_ONLY))
    resting = [hero for hero in everyone.values() if hero not in trekking]
    elsewhere = named_elsewhere(table) - {hero.id for hero in party_here(table, Hero)}
    if apart := [hero for hero in resting if {hero.id, hero.parent} & elsewhere]:
        text = f"No sleep for {listed(hero.name for hero in apart)}, in a scene elsewhere. /sleep takes one character."
        if apart == resting:
            raise Refusal(text)
        table.emit(Noted(text=text, audience=GMS_ONLY))
    return [hero for hero in resting if hero not in apart]


def _sleep(table: Table, hero: Hero, hours: float) -> None:
    take_waiting_wounds(table, lambda wound: wound.character == hero.id)
    hero = table.get(Hero, hero.id)
    rates = [(rate.effect.at(rate.entry.level), rate.name) for rate in held(table, hero, SleepRate, Moment())]
    rate, feature = max(rates, default=(1, ""))
    worth = hours * rate
    mode: Mode | None = None if worth >= SHORT_NIGHT else "disadvantage"
    faces = flip(table.dice, "luck", mode) if POOR_NIGHT <= worth < FULL_NIGHT else ()
    rested = min(faces) >= HEADS_FROM if faces else worth >= FULL_NIGHT
    healed = rested and hero.wounds > 0
    if healed:
        hero = table.put(hero.but(wounds=hero.wounds - 1))
    if rested:
        medic.after_sleep(table, hero)
    tell_of(
        table,
        hero,
        Slept(
            audience=hero.audience,
            name=hero.name,
            hours=hours,
            counted_as=worth,
            feature=feature,
            faces=faces,
            result="rested" if rested else "restless" if faces else "nap",
            healed=healed,
            wounds=hero.wounds,
        ),
    )
