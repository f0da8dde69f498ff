"""What follows when a sheet changes in play: the table is told, and a new name is no new roll."""

from collections.abc import Sequence

from ...core.character import Entry
from ...core.events import Event
from ...core.model import FreeText
from ...core.moves.sheets import EntryChanged
from ...core.names import fold
from ...core.table import Table
from ..scenes.places import participant_of
from ..scenes.state import Participant, Roll, UuneScene
from .sheet import Hero

_PICKS = ("faculty", "bond", "feature")


class StillUsed(Event):
    """A new entry took the place of one that had been used in an open scene."""

    TAG = "uune.still-used"

    name: FreeText
    entry: FreeText

    def tell(self) -> str:
        return f"{self.entry} takes the place of one that {self.name} has used in this scene, so it is used too."

    def matters(self) -> bool:
        return True


def is_in_play(hero: Hero) -> bool:
    """Whether the character is past being made, so that the table should hear of what they pick."""
    return hero.has_played or hero.chapter > 1


def follow_sheet_changes(table: Table) -> None:
    for was, now in table.changed(Hero):
        if was and was.entries != now.entries:
            if is_in_play(was):
                _make_news(table, now)
            if any(_missing(now, was, kind) for kind in ("faculty", "bond", "item")):
                for scene in table.find(UuneScene):
                    _keep_used(table, scene, was, now)


def _make_news(table: Table, hero: Hero) -> None:
    """Marks the character's picks as notable, since the builder tells the table of nothing else."""
    for place, event in enumerate(table.events):
        if isinstance(event, EntryChanged) and event.character == hero.id and event.kind in _PICKS:
            table.events[place] = event.but(notable=True)


def _missing(hero: Hero, other: Hero, kind: str) -> list[Entry]:
    """One sheet's entries of a kind whose names the other lacks. Loot is as good as a named item."""
    theirs = {fold(entry.name) for entry in other.all(kind, *(["loot"] if kind == "item" else []))}
    return [entry for entry in hero.all(kind) if fold(entry.name) not in theirs]


def _keep_used(table: Table, scene: UuneScene, was: Hero, now: Hero) -> None:
    for kind in ("faculty", "bond", "item"):
        part = participant_of(table, scene, now.id)
        used = part.bonds if kind == "bond" else [key.partition(":")[2] for key in part.used if key.startswith(kind)]
        for old, entry in _successors(was, now, kind, used):
            _pass_on(table, participant_of(table, scene, now.id), kind, old, fold(entry.name))
            with table.at(scene.channel):
                told = StillUsed(character=now.id, scene=scene.id, name=now.name, entry=entry.name)
                table.emit(told.but(audience=now.audience))


def _successors(was: Hero, now: Hero, kind: str, used: Sequence[str]) -> list[tuple[str, Entry]]:
    """Each used name that has left the sheet, with the entry that has come in its place."""
    lost = [fold(entry.name) for entry in _missing(was, now, kind)]
    # An item that left earlier may have been given away or lost, which frees its slot for good.
    earlier = [] if kind == "item" else [name for name in dict.fromkeys(used) if not was.entry(kind, name)]
    places = [*lost, *(name for name in earlier if not now.entry(kind, name))]
    gained = (entry for entry in _missing(now, was, kind) if fold(entry.name) not in used)
    return [(name, entry) for name, entry in zip(places, gained, strict=False) if name in used]


def _pass_on(table: Table, part: Participant, kind: str, old: str, new: str) -> None:
    if kind == "bond":
        table.put(part.but(bonds=tuple(new if bond == old else bond for bond in part.bonds)))
        return
    old, new = f"{kind}:{old}", f"{kind}:{new}"
    table.put(part.but(used=tuple(new if key == old else key for key in part.used)))
    for roll in (table.get(Roll, each) for each in part.rolls):
        if roll.key == old:
            table.put(roll.but(key=new))
