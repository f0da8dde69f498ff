"""Transform and Bound Item/Companion: stamina switches them on, and they end for nothing."""

from dataclasses import dataclass
from functools import partial

from ....core.character import Entry
from ....core.refusal import Refusal
from ....core.table import Table
from ...characters.points import Purse, pay
from ...characters.sheet import Hero
from ..power import Ability, Power, Use
from .telling import announce

ON = "on"


@dataclass(frozen=True)
class Switch:
    """A feature that costs stamina to turn on, and nothing to turn off."""

    feature: str
    cost: int
    start_verb: str
    end_verb: str
    # What the character does, with the feature's choice in the braces.
    starting: str
    ending: str
    state: str

    def start(self, table: Table, use: Use, purse: Purse = "stamina") -> None:
        if _is_on(use.entry):
            raise Refusal(f"{use.hero.name}'s {use.entry.label} is already {self.state}.")
        hero = pay(table, use.hero, self.cost, self.feature, purse)
        table.put(hero.replacing(use.entry, use.entry.counting(**{ON: 1})))
        cost = f"for {self.cost} {purse} ({getattr(hero, purse)} left)"
        announce(table, hero, self.feature, f"{self.starting.format(use.entry.detail)} {cost}.")

    def end(self, table: Table, use: Use) -> None:
        if not _is_on(use.entry):
            raise Refusal(f"{use.hero.name}'s {use.entry.label} is not {self.state}.")
        table.put(use.hero.replacing(use.entry, use.entry.counting(**{ON: 0})))
        announce(table, use.hero, self.feature, f"{self.ending.format(use.entry.detail)}.")

    def status(self, table: Table, hero: Hero, entry: Entry) -> str:
        return self.state if _is_on(entry) else ""

    @property
    def power(self) -> Power:
        verb = self.start_verb
        start = Ability(verb.lower(), f"{verb} ({self.cost} stamina)", self.start, lambda t, h, e: not _is_on(e))
        on_momentum = Ability(
            "momentum",
            f"{verb} ({self.cost} momentum)",
            partial(self.start, purse="momentum"),
            lambda table, hero, entry: hero.momentum >= self.cost and not _is_on(entry),
            implied=False,
        )
        end = Ability(self.end_verb.lower(), self.end_verb, self.end, lambda t, h, entry: _is_on(entry))
        return Power(self.feature, [start, on_momentum, end], self.status)


def _is_on(entry: Entry) -> bool:
    return bool(entry.counters.get(ON))


BOUND = Switch("Bound Item/Companion", 1, "Summon", "Dismiss", "summons {}", "dismisses {}", "summoned").power
TRANSFORM = Switch("Transform", 2, "Shift", "Unshift", "shifts into {}", "shifts back from {}", "shifted").power
