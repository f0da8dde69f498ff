"""A character's faults: how one is written on the sheet, and which the GM can call on."""

import re
from dataclasses import dataclass

from ...core.character import Entry
from ...core.lists import bare_name
from ...core.names import fold, lookup, match
from ...core.refusal import Refusal
from ...core.table import Table
from .sheet import Sheet
from .stats import STATS, Stat
from .traits import species_of

_FILLER = re.compile(r"and|or|with|[(),;:/+&.]")


@dataclass(frozen=True)
class Flaw:
    """A fault, or one part of a species' fault. A roll-under with no stat leaves the stat to the GM."""

    name: str
    disadvantage: bool
    roll_under: bool
    stat: Stat | None = None

    @property
    def detail(self) -> str:
        kinds = ["disadvantage"] if self.disadvantage else []
        return ", ".join(kinds + ([f"roll-under {self.stat or ''}".strip()] if self.roll_under else []))


def read_fault(name: str, detail: str) -> Flaw:
    """Reads "disadvantage", "roll-under heart" or both, in any order and spelling."""
    text = fold(detail)
    stats = [stat for stat in STATS if stat in text]
    leftover = _FILLER.sub("", re.sub("|".join(("disadvantage", "rollunder", "both", *STATS)), "", text))
    disadvantage, roll_under = "disadvantage" in text or "both" in text, "rollunder" in text or "both" in text
    if leftover or len(stats) > 1 or not (disadvantage or roll_under or stats):
        raise Refusal(f"Say how the fault {name} works: disadvantage, roll-under heart (or another stat), or both.")
    if roll_under and not stats:
        raise Refusal(f"Say which stat {name} is rolled under, such as roll-under heart.")
    return Flaw(name, disadvantage, bool(stats), next(iter(stats), None))


def flaw_behind(entry: Entry) -> Flaw:
    """The flaw that an entry stands for. One from a file whose detail cannot be read is left to the GM."""
    try:
        return read_fault(entry.name, entry.detail)
    except Refusal:
        return Flaw(entry.name, disadvantage=True, roll_under=True)


def flaws_of(table: Table, sheet: Sheet) -> list[Flaw]:
    species = species_of(table, sheet)
    banes = [Flaw(b.name, True, True, "heart" if b.impulse else None) for b in species.banes] if species else []
    return [*map(flaw_behind, sheet.all("fault")), *banes]


def flaw_named(table: Table, sheet: Sheet, typed: str) -> Flaw:
    """One of the character's faults. A species' name stands for its fault as a whole."""
    flaws = flaws_of(table, sheet)
    typed = bare_name(typed, (flaw.name for flaw in flaws))
    if not lookup(typed, flaws, lambda flaw: flaw.name) and (species := sheet.entry("species", typed)):
        return Flaw(species.name, disadvantage=True, roll_under=True)
    if not flaws:
        raise Refusal(f"{sheet.name} has no faults yet. Add them in the builder, or with /character add.")
    return match(typed, flaws, f"fault on {sheet.name}'s sheet", lambda flaw: flaw.name)
