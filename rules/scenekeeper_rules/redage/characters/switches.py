"""Switching a written bonus off and on, for one that holds only some of the time: "+2 damage while raging"."""

from ...core.character import Entry
from ...core.events import Noted
from ...core.names import match
from ...core.party import Who
from ...core.refusal import OutOfDate, Refusal
from ...core.scene import scene_id_here
from ...core.table import Table
from .bonuses import WHEN_NAMED, bonuses_in
from .derived import hero, is_on, refitted
from .sheet import TRAIT_KINDS, Sheet


def switchable(sheet: Sheet) -> list[Entry]:
    """The traits with a written bonus, and any that is off whatever its text has become."""
    return [e for e in sheet.all(*TRAIT_KINDS) if bonuses_in(e.detail).keys() - {WHEN_NAMED} or not is_on(e)]


def switch(table: Table, who: Who, name: str, *, on: bool | None = None) -> None:
    """Turns a written bonus off or on. A select says which it was drawn for."""
    sheet = hero(table, who).sheet
    if not switchable(sheet):
        raise Refusal(f"{sheet.name} has no edge, feat or mutation with a written bonus to switch.")
    entry = match(name, switchable(sheet), f"written bonus of {sheet.name}'s", lambda entry: entry.name)
    if on == is_on(entry):
        raise OutOfDate
    table.put(refitted(table, sheet, sheet.replacing(entry, entry.counting(off=int(is_on(entry))))))
    text = f"{sheet.name} switches {'off' if is_on(entry) else 'on'} {entry.label}."
    table.emit(Noted(character=sheet.id, scene=scene_id_here(table), text=text))
