"""The GM's characters, whose wounds are only counted."""

from collections.abc import Mapping
from itertools import cycle

from ...core.events import Event
from ...core.model import FreeText
from ...core.moves.npcs import enrol_npcs, npcs_here, remove_npcs
from ...core.names import counted, listed, split
from ...core.numbers import whole, within
from ...core.refusal import Refusal
from ...core.scene import scene_id_here
from ...core.table import Table
from .sheet import Sheet
from .stats import MAX_SCORE, STATS, Stat

WOUND_LIMITS = (1, 3, 5)
DEFAULT_SCORE = 10


class NpcsAdded(Event):
    TAG = "ubs.npcs.added"

    names: tuple[FreeText, ...]
    wounds: int

    def tell(self) -> str:
        enter, each = ("enters", "") if len(self.names) == 1 else ("enter", " each")
        return f"{listed(self.names)} {enter}, good for {counted(self.wounds, 'wound')}{each}."

    def matters(self) -> bool:
        return True

    def recount(self) -> str:
        return f"{listed(self.names)} {'enters' if len(self.names) == 1 else 'enter'} the scene."


def only_score(sheet: Sheet) -> int | None:
    """The number that an NPC rolls under, if it leaves the GM nothing to choose."""
    plain = sheet.is_npc and len(set(sheet.scores.values())) == 1 and not sheet.all("skill", "fault", "species")
    return sheet.brute if plain else None


def read_scores(typed: str) -> dict[Stat, int]:
    """Reads one number for every stat, or five in the book's order."""
    numbers = [whole(word, "stat") for part in split(typed) for word in part.split()] or [DEFAULT_SCORE]
    if len(numbers) not in (1, len(STATS)):
        raise Refusal("Give one number for every stat, or five: Brute, Swift, Wits, Heart and Wyrd.")
    return dict(zip(STATS, cycle(numbers)))


def add_npcs(
    table: Table,
    name: str,
    wounds: int = 1,
    count: int = 1,
    score: int = DEFAULT_SCORE,
    scores: Mapping[Stat, int | None] | None = None,
    *,
    recurring: bool = False,
) -> list[Sheet]:
    """Puts NPCs on stage here. `score` is every stat that `scores` does not give."""
    table.require_gm("add NPCs")
    if wounds not in WOUND_LIMITS:
        raise Refusal(f"An NPC takes 1, 3 or 5 wounds, not {wounds:,}. For a tougher one, set its extra-hits.")
    stats = dict.fromkeys(STATS, within(score, "stat", 1, MAX_SCORE))
    stats |= {s: within(n, f"{s.title()} stat", 1, MAX_SCORE) for s, n in (scores or {}).items() if n is not None}
    npc = Sheet(name="NPC", npc_limit=wounds, recurring=recurring).scoring(stats)
    added = enrol_npcs(table, npc, name, count)
    table.emit(NpcsAdded(scene=scene_id_here(table), names=tuple(each.name for each in added), wounds=wounds))
    return added


def clear_fallen(table: Table) -> None:
    table.require_gm("remove NPCs")
    fallen = [npc for npc in npcs_here(table, Sheet) if npc.out]
    if not fallen:
        raise Refusal("No NPC here is out. To remove one that is still standing, use Edit NPCs.")
    remove_npcs(table, [npc.id for npc in fallen])
