"""Saying how the text of a new entry was read, so that nothing typed is dropped or misread in silence."""

import re

from ...core.character import Entry
from ...core.events import Event
from ...core.model import FreeText
from ...core.names import counted
from ...core.numbers import signed
from ...core.table import Table
from ..settings import HouseRules
from .bonuses import WHEN_NAMED, bonuses_in, bonuses_of, bonuses_told, plain
from .derived import slots_of
from .details import Damage, charges_in, spell_in, weapon_in
from .sheet import BONUS_KINDS, THEURGY_KINDS, Sheet

_CONDITION = re.compile(
    r"\b(?:while|when|whenever|if|unless|except|but|only|against|vs|with|during|in|at night|(?:roll|check|save)s? to)\b"
)


class EntryRead(Event):
    """What the bot took from an entry's text. Whatever it has no value for was not there to be read."""

    TAG = "redage.entry-read"

    name: FreeText
    bonuses: dict[str, int] = {}  # noqa: RUF012
    # True if the text limits its bonus, as "while raging" does, which the bot cannot judge.
    conditional: bool = False
    # True if it has a bonus where none counts: in a name, on an item or on an NPC.
    misplaced: bool = False
    slots: int | None = None
    charges: int | None = None
    power: int | None = None
    amount: str = ""
    heals: bool = False
    # A weapon's properties, such as "balanced" and "thrown".
    properties: tuple[str, ...] = ()
    quality: int | None = None

    def tell(self) -> str:
        parts = [
            ", ".join(self.properties),
            bonuses_told(self.bonuses),
            f"quality {self.quality}" if self.quality else "",
            "" if self.slots is None else counted(self.slots, "slot"),
            counted(self.charges, "charge") if self.charges else "",
            f"power {self.power}" if self.power else "",
            self.amount and f"{self.amount} {'healing' if self.heals else 'damage'}",
        ]
        read, bare = "; ".join(filter(None, parts)), self.bonuses.get(WHEN_NAMED)
        sentences = [
            read and f"{self.name} is read as: {read}.",
            bare and f"The {signed(bare)} names no roll, so it counts only when {self.name} is a roll's skill.",
            bare and bare < 0 and f"To have it applied, say what it is to: “{signed(bare)} to all rolls”.",
            self.conditional and "The bonus counts on every such roll, whatever else the text says.",
            self.misplaced and f"A bonus there is not applied, so give {self.name}'s as a roll's modifier.",
        ]
        told = " ".join(sentence for sentence in sentences if isinstance(sentence, str) and sentence)
        return told or f"No bonus or penalty was read in {self.name}. One is written like “-2 to attacks”."


def reading_of(table: Table, sheet: Sheet, entry: Entry) -> EntryRead | None:
    """How an entry is read, or None if its text has nothing that could be taken for a number."""
    read = EntryRead(character=sheet.id, audience=sheet.audience, name=entry.name)
    applies, numbered = entry.kind in BONUS_KINDS and not sheet.is_npc, any(map(str.isdigit, entry.detail))
    if entry.kind in ("note", "domain"):
        return None
    if applies:
        read = read.but(bonuses=bonuses_of(entry))
        text = entry.detail if bonuses_in(entry.detail) else entry.name
        read = read.but(conditional=bool(bonuses_told(read.bonuses) and _CONDITION.search(plain(text))))
    unread = [] if applies and entry.kind == "impairment" else [entry.name]
    unread += [] if applies or entry.kind in ("weapon", "spell") else [entry.detail]
    read = read.but(misplaced=any(re.search(r"(?<![\w+-])[+-][0-9]", plain(text)) for text in unread))
    if entry.kind == "spell":
        spell = spell_in(entry.detail)
        return read.but(power=spell.power, amount=spell.amount, heals=spell.heals)
    if entry.kind == "weapon" and entry.detail:
        return _as_a_weapon(table.single(HouseRules), read, entry)
    if entry.kind in ("item", "relic") and numbered:
        read = read.but(slots=slots_of(entry.but(level=1)))
    if entry.kind in THEURGY_KINDS and numbered:
        read = read.but(charges=charges_in(entry.detail) or table.single(HouseRules).relic_charges)
    expects_a_penalty = applies and entry.kind == "impairment" and (entry.detail or any(map(str.isdigit, entry.name)))
    is_read = read.bonuses or read.misplaced or read.slots is not None or (applies and numbered)
    return read if is_read or expects_a_penalty else None


def _as_a_weapon(house: HouseRules, read: EntryRead, entry: Entry) -> EntryRead:
    weapon = weapon_in(entry.detail)
    bonuses = {"attack": weapon.plus_attack, "damage": weapon.plus_damage}
    return read.but(
        properties=(weapon.style, "thrown") if weapon.thrown else (weapon.style,),
        bonuses={target: bonus for target, bonus in bonuses.items() if bonus},
        quality=weapon.quality or house.quality,
        slots=slots_of(entry),
        amount=(weapon.damage or Damage(sides=house.damage_die)).label,
    )
