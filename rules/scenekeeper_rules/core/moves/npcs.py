"""The GM's characters, who are on stage in one channel."""

from collections.abc import Sequence
from typing import TypeVar

from ..character import Character
from ..events import Noted
from ..names import listed
from ..numbers import within
from ..party import Who, named
from ..refusal import OutOfDate, Refusal
from ..table import Table
from .characters import dismiss, enrol, numbered_names, release

C = TypeVar("C", bound=Character)
MOST_AT_ONCE = 50


def npcs_here(table: Table, sheet: type[C]) -> list[C]:
    return [npc for npc in table.find(sheet, channel=table.channel) if npc.role == "npc"]


def enrol_npcs(table: Table, npc: C, name: str, count: int) -> list[C]:
    """Puts copies of this sheet on stage here, under names that are free."""
    names = numbered_names(table, name, within(count, "count", 1, MOST_AT_ONCE))
    return [enrol(table, npc.but(name=each, role="npc", channel=table.channel)) for each in names]


def remove_npcs(table: Table, npcs: Sequence[Who]) -> None:
    table.require_gm("remove NPCs")
    leaving = [named(table, Character, npc) for npc in npcs]
    for npc in leaving:
        if npc.role != "npc":
            raise Refusal(f"{npc.name} is not an NPC. A player's character leaves by /character retire.")
        if npc.channel != table.channel:
            raise OutOfDate(f"{npc.name} has already left this scene.")
        if npc.RETURNS:
            release(table, table.put(npc.but(channel=None)))
        else:
            dismiss(table, npc)
    table.emit(Noted(text=f"{listed(npc.name for npc in leaving)} {'leave' if leaving[1:] else 'leaves'} the scene."))
