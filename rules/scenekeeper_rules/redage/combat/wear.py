"""Notches, breakage and repair."""

from typing import Literal

from ...core.character import Entry
from ...core.events import Noted
from ...core.model import FreeText, Model
from ...core.names import counted, match
from ...core.party import Who
from ...core.refusal import Refusal
from ...core.scene import scene_id_here
from ...core.table import Table
from ..characters.derived import DerivedStats, hero, refitted
from ..characters.sheet import Sheet
from .weapons import UNARMED, Weapon, weapons


class Notch(Model):
    """The wear that a natural 1 put on a weapon, shield or armor."""

    on: Literal["weapon", "shield", "armor"]
    name: FreeText
    detail: FreeText = ""
    notches: int
    # The notches that break it, or for armor that cost a slot.
    quality: int
    armor_guard_lost: int = 0

    @property
    def breaks(self) -> bool:
        return self.notches % self.quality == 0

    def tell(self) -> str:
        if self.on == "armor":
            return f"The 1 notches the armor ({counted(self.notches, 'notch', 'notches')})" + (
                ", and it loses a slot." if self.breaks else "."
            )
        return f"The 1 notches the {self.name} ({self.notches} of {self.quality})" + (
            ", and it breaks." if self.breaks else "."
        )


def notch_weapon(table: Table, weapon: Weapon) -> Notch | None:
    if weapon.entry is UNARMED:
        return None
    sheet, notches = table.get(Sheet, weapon.wielder.sheet.id), weapon.notches + 1
    table.put(sheet.replacing(weapon.entry, weapon.entry.counting(notches=notches)))
    return Notch(on="weapon", name=weapon.name, detail=weapon.entry.detail, notches=notches, quality=weapon.quality)


def notch_defenses(table: Table, character: int) -> Notch | None:
    """Notches the shield, or failing that the armor."""
    sheet = table.get(Sheet, character)
    figures = DerivedStats.of(table, sheet)
    if figures.has_shield:
        sheet = table.put(sheet.but(shield_notches=sheet.shield_notches + 1))
        return Notch(on="shield", name="shield", notches=sheet.shield_notches, quality=figures.shield_quality)
    if not figures.armor_slots:
        return None
    worn = sheet.but(armor_notches=sheet.armor_notches + 1)
    lost = max(0, worn.armor_guard - DerivedStats.of(table, worn).armor)
    table.put(worn.but(armor_guard=worn.armor_guard - lost))
    quality = figures.house.notches_per_armor
    return Notch(on="armor", name="armor", notches=worn.armor_notches, quality=quality, armor_guard_lost=lost)


def unnotch(table: Table, character: int, notch: Notch) -> None:
    """Takes back the notch of a roll that is being rerolled."""
    sheet = table.get(Sheet, character)
    if notch.on == "shield":
        table.put(sheet.but(shield_notches=max(0, sheet.shield_notches - 1)))
    elif notch.on == "armor":
        sheet = sheet.but(armor_notches=max(0, sheet.armor_notches - 1))
        guard = min(sheet.armor_guard + notch.armor_guard_lost, DerivedStats.of(table, sheet).armor)
        table.put(sheet.but(armor_guard=guard))
    else:
        key = Entry(kind="weapon", name=notch.name, detail=notch.detail).key
        for weapon in weapons(DerivedStats.of(table, sheet)):
            if weapon.entry.key == key and weapon.notches:
                table.put(sheet.replacing(weapon.entry, weapon.entry.counting(notches=weapon.notches - 1)))


def notched(figures: DerivedStats) -> list[str]:
    """The names of what needs repair."""
    sheet = figures.sheet
    worn = [name for name, notches in (("Shield", sheet.shield_notches), ("Armor", sheet.armor_notches)) if notches]
    return [weapon.reference for weapon in weapons(figures) if weapon.notches] + worn


def mended(figures: DerivedStats, names: list[str]) -> Sheet:
    sheet, wanted = figures.sheet, set(names)
    whole = {w.entry.key: w.entry.counting(notches=0) for w in weapons(figures) if w.reference in wanted}
    entries = tuple(whole.get(entry.key, entry) for entry in sheet.entries)
    return sheet.but(entries=entries, **{f"{part.lower()}_notches": 0 for part in ("Shield", "Armor") if part in names})


def repair(table: Table, who: Who, item: str) -> None:
    """Mends one item outside an extended rest, as a smith would. What it takes is the GM's call."""
    figures = hero(table, who)
    sheet = figures.sheet
    if not table.settings.self_edit:
        table.require_gm("repair gear while self-edit is off")
    if not notched(figures):
        raise Refusal(f"Nothing of {sheet.name}'s is notched.")
    name = match(item, notched(figures), f"notched item of {sheet.name}'s")
    table.put(refitted(table, sheet, mended(figures, [name])))
    table.emit(Noted(character=sheet.id, scene=scene_id_here(table), text=f"{sheet.name}'s {name} is repaired."))
