"""Revenant and Play Dead: lying still for a rolled time."""

from dataclasses import dataclass

from ....core.character import Entry
from ....core.names import counted
from ....core.refusal import Refusal
from ....core.table import Table
from ...characters.sheet import Hero
from ...resting.calendar import DAY, HOUR, length
from ..power import Ability, Power, Use
from .telling import announce

# The counter on the feature's entry: how long they lie still.
STILL = "still"
# And how many minutes of that the GM has let pass.
LAIN = "lain"
_MINUTES = {"minute": 1, "hour": HOUR}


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
        table.put(use.hero.replacing(use.entry, use.entry.counting(**{STILL: sum(faces), LAIN: 0})))
        working = " + ".join(map(str, faces))
        text = f"is {self.state} for {counted(sum(faces), self.unit)} ({self.dice}d6: {working})."
        announce(table, use.hero, self.feature, text)

    def end(self, table: Table, use: Use) -> None:
        if not _is_still(use.entry):
            raise Refusal(f"{use.hero.name} is not {self.state}.")
        table.put(_rise(table, use.hero, use.entry))

    def status(self, table: Table, hero: Hero, entry: Entry) -> str:
        return f"{self.state} for {length(self.left(entry))}" if _is_still(entry) else ""

    def left(self, entry: Entry) -> int:
        """The minutes until they get up."""
        return max(1, entry.counters[STILL] * _MINUTES[self.unit] - entry.counters.get(LAIN, 0))

    @property
    def power(self) -> Power:
        start = Ability("fall", self.start_label, self.start, lambda t, h, entry: not _is_still(entry), rolls=True)
        end = Ability("rise", self.end_label, self.end, lambda t, h, entry: _is_still(entry))
        return Power(self.feature, [start, end], self.status)


def come_round(table: Table, hero: Hero, minutes: int = DAY) -> Hero:
    """The character after so many minutes, up again if their time is over."""
    for stillness, entry in _lying(hero):
        if stillness.left(entry) <= minutes:
            hero = _rise(table, hero, entry)
        else:
            hero = hero.replacing(entry, entry.counting(**{LAIN: entry.counters.get(LAIN, 0) + minutes}))
    return hero


def time_left(hero: Hero) -> dict[str, int]:
    """The minutes that the character has left of being dead or limp."""
    return {stillness.state: stillness.left(entry) for stillness, entry in _lying(hero)}


def _lying(hero: Hero) -> list[tuple[Stillness, Entry]]:
    still = filter(_is_still, hero.all("feature"))
    return [(kind, entry) for entry in still for kind in (_REVENANT, _PLAY_DEAD) if kind.feature == entry.name]


def _is_still(entry: Entry) -> bool:
    return entry.counters.get(STILL, 0) > 0


def _rise(table: Table, hero: Hero, entry: Entry) -> Hero:
    announce(table, hero, entry.name, "stirs and gets up.")
    return hero.replacing(entry, entry.counting(**{STILL: 0, LAIN: 0}))


_REVENANT = Stillness("Revenant", 4, "hour", "dead", "Die", "Reanimate")
_PLAY_DEAD = Stillness("Play Dead", 1, "minute", "limp", "Play dead", "Recover")
REVENANT, PLAY_DEAD = _REVENANT.power, _PLAY_DEAD.power
