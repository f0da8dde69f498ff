"""The GM's characters, who are on stage in one channel."""

from collections.abc import Sequence
from typing import TypeVar

from ..character import Character
from ..events import Event, Noted
from ..model import FreeText
from ..names import listed
from ..numbers import within
from ..party import Who, named
from ..refusal import OutOfDate, Refusal
from ..table import Table
from .characters import dismiss, enrol, numbered_names, release

C = TypeVar("C", bound=Character)
MOST_AT_ONCE = 50


class NpcBrought(Event):
    """An NPC was brought here from another channel."""

    TAG = "npc.brought"

    name: FreeText

    def tell(self) -> str:
        return f"{self.name} enters the scene."


def npcs_here(table: Table, sheet: type[C]) -> list[C]:
    return [npc for npc in table.find(sheet, channel=table.channel) if npc.role == "npc"]


def npcs_elsewhere(table: Table) -> list[Character]:
    """The NPCs on stage in other channels, some of which may have been deleted."""
    return [npc for npc in table.find(Character) if npc.role == "npc" and npc.channel not in (None, table.channel)]


def enrol_npcs(table: Table, npc: C, name: str, count: int) -> list[C]:
    """Puts copies of this sheet on stage here, under names that are free."""
    names = numbered_names(table, name, within(count, "count", 1, MOST_AT_ONCE))
    return [enrol(table, npc.but(name=each, role="npc", channel=table.channel)) for each in names]


def remove_npcs(table: Table, npcs: Sequence[Who]) -> None:
    """Takes NPCs off stage, in whichever channel they are."""
    table.require_gm("remove NPCs")
    chosen = _on_stage(table, npcs)
    for channel in dict.fromkeys(npc.channel for npc in chosen):
        leaving = [npc for npc in chosen if npc.channel == channel]
        with table.at(channel):
            for npc in leaving:
                # Releasing one can change the next.
                sheet = table.get(Character, npc.id)
                if sheet.RETURNS:
                    release(table, table.put(sheet.but(channel=None)))
                else:
                    dismiss(table, sheet)
            names = listed(npc.name for npc in leaving)
            table.emit(Noted(text=f"{names} {'leave' if leaving[1:] else 'leaves'} the scene."))


def bring_npcs(table: Table, npcs: Sequence[Who]) -> None:
    """Moves NPCs here from other channels, ending what they were in the middle of there."""
    table.require_gm("move NPCs")
    coming = _on_stage(table, npcs)
    if len(npcs_here(table, Character)) + len(coming) > MOST_AT_ONCE:
        raise Refusal(f"That would put more than {MOST_AT_ONCE} NPCs here. Remove some first.")
    for npc in coming:
        if npc.channel == table.channel:
            raise OutOfDate(f"{npc.name} is already here.")
        with table.at(npc.channel):
            release(table, table.get(Character, npc.id))
        table.put(table.get(Character, npc.id).but(channel=table.channel))
        table.emit(NpcBrought(name=npc.name, character=npc.id, audience=npc.audience))


def _on_stage(table: Table, npcs: Sequence[Who]) -> list[Character]:
    found = [named(table, Character, npc) for npc in npcs]
    for npc in found:
        if npc.role != "npc":
            raise Refusal(f"{npc.name} is not an NPC. A player's character leaves by /character retire.")
        if npc.channel is None:
            raise OutOfDate(f"{npc.name} has already left the scene.")
    return found
