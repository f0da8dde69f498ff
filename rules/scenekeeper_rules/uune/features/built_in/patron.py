"""Patron Magic: winning and losing favor."""

from collections.abc import Sequence
from dataclasses import dataclass

from ....core import limits
from ....core.character import Entry
from ....core.names import clean
from ....core.questions import Question, TextField
from ....core.table import Table
from ...characters.sheet import Hero
from ..power import Ability, Power, Use
from .telling import announce

PATRON_NOTE = "Patron"


@dataclass(frozen=True)
class Deed:
    """Something done for or against a patron, with the favor that it brings."""

    key: str
    label: str
    told: str
    # None takes all the favor away.
    favor: int | None
    aliases: tuple[str, ...]

    def record(self, table: Table, use: Use) -> None:
        if not table.settings.self_edit and (self.favor or 0) > 0:
            table.require_gm("award favor while self-edit is off")
        hero = use.hero
        favor = 0 if self.favor is None else max(0, hero.favor + self.favor)
        table.put(hero.but(favor=favor))
        announce(table, hero, use.entry.name, f"{self.told}. {_pool(use.entry)} {hero.favor:,} → {favor:,}.")


DEEDS = (
    Deed("small", "Small act +1", "does their patron a small service", 1, ("small act", "act", "+1")),
    Deed("convert", "Convert +5", "wins a convert for their patron", 5, ("conversion", "+5")),
    Deed("item", "Item of interest +10", "brings their patron something it wants", 10, ("item of interest", "+10")),
    Deed(
        "violate", "Violate virtues −10", "offends their patron's virtues", -10, ("violate virtues", "violation", "-10")
    ),
    Deed("reset", "Major act against: 0", "betrays their patron", None, ("major act against", "major act", "betray")),
)


def _pool(entry: Entry) -> str:
    return f"Favor ({entry.detail})" if entry.detail else "Favor"


def _describe(table: Table, use: Use) -> None:
    """Notes who the patron is. The form sends that as the choice, and /use as the target."""
    text = clean(str(use.target or use.choice), "description", limits.NOTE)
    note, old = Entry(kind="note", name=PATRON_NOTE, detail=text), use.hero.entry("note", PATRON_NOTE)
    table.put(use.hero.replacing(old, note) if old else use.hero.adding(note))
    announce(table, use.hero, use.entry.name, f"serves: {text}")


def _asks(table: Table, hero: Hero, entry: Entry) -> Sequence[Question]:
    note, hint = hero.entry("note", PATRON_NOTE), "Who it is, what you do for it, and what it has power over"
    return [TextField("choice", "Your patron", hint, note.detail if note else "", lines=True)]


FAVOR = Power(
    "Patron Magic",
    [
        *(Ability(d.key, d.label, d.record, implied=False, aliases=d.aliases) for d in DEEDS),
        Ability("patron", "Describe patron", _describe, asks=_asks, implied=False, reads=("target", "choice")),
    ],
)
