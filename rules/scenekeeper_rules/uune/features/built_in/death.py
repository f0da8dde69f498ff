"""Revenant and Play Dead: lying still for a rolled time."""

from dataclasses import dataclass

from ....core.character import Entry
from ....core.names import counted
from ....core.refusal import Refusal
from ....core.table import Table
from ...characters.sheet import Hero
from ..power import Ability, Power, Use
from .telling import announce

# The counter on the feature's entry: how long they lie still.
STILL = "still"


@dataclass(frozen=True)
class Stillness:
    """A feature by which a character lies still for a rolled time."""

    feature: str
    dice: int
    unit: str
    state: str
    start_label: str
    end_label: str

    def start(self, table: Table, use: Use) -> None:
        if _is_still(use.entry):
            raise Refusal(f"{use.hero.name} is already {self.state}. Choose {self.end_label} once the time is up.")
        faces = table.dice.many(self.dice, 6, f"the {self.unit}s")
        table.put(use.hero.replacing(use.entry, use.entry.counting(**{STILL: sum(faces)})))
        working = " + ".join(map(str, faces))
        text = f"is {self.state} for {counted(sum(faces), self.unit)} ({self.dice}d6: {working})."
        announce(table, use.hero, self.feature, text)

    def end(self, table: Table, use: Use) -> None:
        if not _is_still(use.entry):
            raise Refusal(f"{use.hero.name} is not {self.state}.")
        table.put(_rise(table, use.hero, use.entry))

    def status(self, table: Table, hero: Hero, entry: Entry) -> str:
        return f"{self.state} for {counted(entry.counters[STILL], self.unit)}" if _is_still(entry) else ""

    @property
    def power(self) -> Power:
        start = Ability("fall", self.start_label, self.start, lambda t, h, entry: not _is_still(entry), rolls=True)
        end = Ability("rise", self.end_label, self.end, lambda t, h, entry: _is_still(entry))
        return Power(self.feature, [start, end], self.status)


def come_round(table: Table, hero: Hero) -> Hero:
    for entry in filter(_is_still, hero.all("feature")):
        hero = _rise(table, hero, entry)
    return hero


def _is_still(entry: Entry) -> bool:
    return entry.counters.get(STILL, 0) > 0


def _rise(table: Table, hero: Hero, entry: Entry) -> Hero:
    announce(table, hero, entry.name, "stirs and gets up.")
    return hero.replacing(entry, entry.counting(**{STILL: 0}))


REVENANT = Stillness("Revenant", 4, "hour", "dead", "Die", "Reanimate").power
PLAY_DEAD = Stillness("Play Dead", 1, "minute", "limp", "Play dead", "Recover").power
