"""How a Red Age character is written as text."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from types import MappingProxyType

from ...core.character import Entry
from ...core.from_text import Said, TextRules
from ...core.lists import parts
from ...core.names import fold
from ...core.numbers import whole
from ...core.refusal import Refusal
from ...core.table import Table
from ..combat.weapons import UNARMED, Weapon
from ..settings import HouseRules
from .derived import DerivedStats, total
from .details import STYLES, Damage
from .sheet import THEURGY_KINDS, Sheet
from .stats import ATTACKS, FULL_NAMES, STATS, Stat, stat_named

_STYLE = "|".join(STYLES)
_BONUS = r"(?P<bonus>[+−-]\d{1,3})(?: \(capped from \d+\))?"
_WEAR = r"(?P<notches>\d{1,3}) of (?P<quality>\d{1,3}) notches|(?P<broken>broken)"
_AS_SHOWN = re.compile(
    rf"(?P<style>{_STYLE}) {_BONUS}(?P<thrown>, thrown [^,]+)?, (?P<damage>[^,]+)(?:, (?:{_WEAR}))?", re.IGNORECASE
)
_CHARGES = re.compile(r"(?P<left>\d{1,3}) of (?P<full>\d{1,3}) charges, (?P<lapsed>not )?attuned")
_WORN = re.compile(
    r"(?:an? )?(?P<label>armou?r(?=:? \d)|shield|panoply)(?::? (?P<number>\d+))?(?: \((?P<note>[^()]*)\))?", re.I
)
_SWITCHED_OFF = "switched off"


class RedAgeText(TextRules[Table, Sheet]):
    """Armor is listed with the gear, and a weapon with what it comes to in its wielder's hands."""

    example = "Vesh\nStr 2, Dex 1, Con 2\nEdges: Red-Handed\nWeapons: Sword\nGear: Armor 2, 3 Torch"
    synonyms = MappingProxyType(
        {name.lower(): stat for stat, name in FULL_NAMES.items()}
        | {"armour": "armor", "primaries": "primary", "secondaries": "secondary"}
    )
    numbers = ("Base dice",)
    texts = ("role", "primary", "secondary")
    trailing = rf"{_SWITCHED_OFF}|{_STYLE}|thrown|\d*d\d+\S*(?: damage)?|quality \d+|power \d+|\d+ (?:slot|charge)s?"
    read_last = ("weapon",)

    def reworded(self, table: Table, said: Said) -> Iterable[Said]:
        if said.label in ("", "item") and (worn := _WORN.fullmatch(said.text)):
            label = worn["label"].lower().replace("ou", "o")
            said = replace(said, label=label, text=worn["number"] or "1", note=worn["note"] or "")
        if said.label in ("armor", "shield", "panoply") and said.note:
            return _worn(table, said)
        if said.label in ("health", "dc") and said.note == "hidden":
            return said, replace(said, label=f"hidden-{said.label}", text="on", most="", note="")
        if said.label == "weapon" and said.text.startswith(f"{UNARMED.name}: "):
            # Everyone has bare hands. Its statement stays, to say that the weapons are listed.
            return (replace(said, text=""),)
        return (said,) if said.label else (_phrase(said),)

    def described(self, table: Table, sheet: Sheet, entry: Entry, after: str) -> tuple[Entry, str] | None:
        if after == _SWITCHED_OFF:
            return entry.counting(off=1), ""
        if entry.kind in THEURGY_KINDS and (state := _CHARGES.fullmatch(after)):
            spent = max(0, int(state["full"]) - int(state["left"]))
            return entry.counting(attuned=int(not state["lapsed"]), **({"spent": spent} if spent else {})), after
        if entry.kind == "weapon" and (shown := _AS_SHOWN.fullmatch(after)):
            return _weapon(DerivedStats.of(table, sheet), entry, shown), ""
        return None

    def with_value(self, table: Table, sheet: Sheet, said: Said, given: Mapping[str, Said]) -> Sheet:
        if said.label == "role":
            return sheet.but(role=fold(said.text))
        if said.label not in ("primary", "secondary"):
            return sheet
        if not {"primary", "secondary"} <= given.keys():
            raise Refusal("Give both the 2 primary and the 3 secondary stats.")
        chosen = sheet.but(primaries=_stats(given["primary"]), secondaries=_stats(given["secondary"]))
        # With no scores given, the builder still has their first points to roll.
        return chosen.but(started=sheet.started or any(stat in given for stat in STATS))

    def completed(self, table: Table, sheet: Sheet, given: Mapping[str, Said]) -> Sheet:
        most = given["health"].most if "health" in given and sheet.is_npc else ""
        return sheet.but(full_health=max(sheet.health, whole(most, "health"))) if most else sheet


def _stats(said: Said) -> tuple[Stat, ...]:
    named = {stat_named(name) for part in parts(said.text) for name in part.split() if name != "and"}
    return tuple(stat for stat in STATS if stat in named)


def _phrase(said: Said) -> Said:
    """What stands under a name with no colon: "primary Str, Dex", or an NPC's kind of attack."""
    word, _, rest = said.text.partition(" ")
    if rest and word.lower() in ("primary", "secondary", "damage"):
        return replace(said, label=word.lower(), text=rest)
    if said.text == "armored":
        return replace(said, label="armored", text="on")
    return replace(said, label="role" if said.text == "NPC" else "attack" if said.text in ATTACKS else "")


def _worn(table: Table, said: Said) -> Iterator[Said]:
    """The fields in "Armor 3 (2 slots, +1 magic, 1 notch)", "Shield (1 of 3 notches)" or "Panoply (2 slots)"."""
    fields, rest = {said.label: said.text}, []
    for part in parts(said.note):
        wear = re.fullmatch(_WEAR, part) if said.label == "shield" else None
        if wear:
            usual = str(table.single(HouseRules).quality)
            quality = wear["quality"] or usual
            fields |= {
                "shield-notches": wear["notches"] or quality,
                "shield-quality": "0" if quality == usual else quality,
            }
        elif found := re.fullmatch(r"\+?(\d+) (?:(slot)s?|(magic)|notch(?:es)?)", part):
            fields[said.label if found[2] else "magic-armor" if found[3] else "armor-notches"] = found[1]
        else:
            rest.append(part)
    for label, text in fields.items():
        yield replace(said, label=label, text=text, note=", ".join(rest) if label == said.label else "")


def _weapon(figures: DerivedStats, entry: Entry, shown: re.Match[str]) -> Entry:
    """The weapon whose own bonuses, added to its wielder's, come to what is shown."""
    words = [shown["style"].lower(), *(["thrown"] if shown["thrown"] else [])]
    plain, damage = Weapon(figures, entry.but(detail=", ".join(words))), Damage.parse(shown["damage"])
    own = damage.but(plus=damage.plus - plain.damage.plus)
    attack = whole(shown["bonus"], "attack bonus") - total(plain.attack())
    quality = int(shown["quality"] or plain.quality)
    words += [own.label] if own != plain.damage.but(plus=0) else []
    words += [f"{attack:+} attack"] if attack else []
    words += [f"quality {quality}"] if quality != plain.quality else []
    notches = quality if shown["broken"] else int(shown["notches"] or 0)
    return entry.but(detail=", ".join(words), counters={"notches": notches} if notches else {})
