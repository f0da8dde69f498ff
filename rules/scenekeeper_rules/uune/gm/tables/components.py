"""Spell components: a part and its preparation."""

from dataclasses import dataclass

from ....core import limits
from ....core.catalogue import Catalogue
from ....core.character import Entry
from ....core.dice import Dice
from ....core.names import clean, lookup, match, split
from .rolling import roll_on

KINDS = ("beast", "plant", "gem", "metal")
FRESH = "Fresh"
# The counter on a fresh component's entry: the game days until it spoils.
DAYS = "days"
LONGEST_SOURCE = 30


@dataclass(frozen=True)
class Component:
    """A spell component as it was rolled."""

    kind: str
    source: str
    preparation: str
    part: str = ""
    rarity: str = ""
    days: int = 0

    @property
    def name(self) -> str:
        source = self.source or self.kind.capitalize()
        words = (self.preparation, source, self.part) if self.part else (source, self.preparation)
        # A comma would split the name in a list of resources.
        return " ".join(split(" ".join(words)))[: limits.NAME]

    def entry(self) -> Entry:
        detail = f"{self.rarity.lower()} {self.kind}".strip() if self.rarity or self.source else ""
        return Entry(kind="component", name=self.name, detail=detail, counters={DAYS: self.days} if self.days else {})


def roll_component(catalogue: Catalogue, dice: Dice, kind: str | None = None, source: str = "") -> Component:
    """Rolls a component.

    The dice, in order: the type unless given, a beast part's rarity, the part, the preparation, a fresh one's days.
    """
    kind = match(kind or roll_on(catalogue, dice, "Component Type"), KINDS, "type of component")
    source = clean(source, "source", LONGEST_SOURCE, required=False)
    if kind in ("gem", "metal"):
        return Component(kind, source, roll_on(catalogue, dice, "Metal and Gem Preparation"))
    rarity = roll_on(catalogue, dice, "Beast Part Rarity") if kind == "beast" else ""
    part = roll_on(catalogue, dice, f"{rarity} Beast Parts" if rarity else "Plant Parts")
    preparation = roll_on(catalogue, dice, "Plant and Beast Preparation")
    days = dice.roll(6, "the days it stays fresh") if lookup(preparation, [FRESH]) else 0
    return Component(kind, source, preparation, part, rarity, days)
