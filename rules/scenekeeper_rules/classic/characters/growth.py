"""Levels, and the skills and aspects that they buy."""

import re
from collections.abc import Iterator

from ...core.character import Entry
from ...core.events import Event
from ...core.model import FreeText
from ...core.names import counted, fold
from ...core.party import Who, named, party
from ...core.refusal import Refusal
from ...core.scene import scene_id_here
from ...core.table import Table
from ..definitions import Aspect
from .sheet import Sheet

GIFT = "free"
_LEVEL = re.compile(r"(?:^| )\(?(?:(?:level|lvl?)\.? ?|[+x×] ?)?[1-9]\)?$", re.IGNORECASE)


class LevelGained(Event):
    TAG = "classic.level"

    name: FreeText
    level: int

    def tell(self) -> str:
        return f"{self.name} reaches level {self.level} and can take a skill level or an aspect."

    def matters(self) -> bool:
        return True


def _is_gift(entry: Entry) -> bool:
    return entry.kind == "aspect" and fold(entry.detail) == GIFT


def cost(table: Table, entry: Entry) -> int:
    aspect = table.catalogue.behind(entry, Aspect) if entry.kind == "aspect" else None
    return 0 if _is_gift(entry) or (aspect and aspect.free) else entry.level


def _spent(table: Table, character: Sheet) -> int:
    return sum(cost(table, entry) for entry in character.all("skill", "aspect"))


def unspent(table: Table, character: Sheet) -> int:
    return max(0, character.level - _spent(table, character))


def excesses(table: Table, character: Sheet) -> Iterator[str]:
    if (over := _spent(table, character) - character.level) > 0:
        yield f"{counted(over, 'skill level or aspect', 'skill levels or aspects')} too many"
    yield from (f"the free aspect {entry.name}" for entry in character.entries if _is_gift(entry))


def check_one_level(entry: Entry) -> None:
    """Refuses a skill typed with its level, as the sheet shows it, which would be a first level of a new skill."""
    if entry.kind == "skill" and entry.homebrew is None and (_LEVEL.search(entry.name) or _LEVEL.match(entry.detail)):
        name = _LEVEL.sub("", entry.name) or entry.name
        raise Refusal(f"A skill rises a level at a time. Leave the number out, and add {name} once for each level.")


def check_allowance(table: Table, character: Sheet, entry: Entry) -> None:
    """Holds a player, but not a GM, to one choice a level."""
    if _is_gift(entry):
        table.require_gm("give an aspect for free")
    if not table.actor.is_gm and cost(table, entry) > unspent(table, character):
        raise Refusal(
            f"{character.name} has spent {counted(character.level, 'level')}, and each buys one skill level or "
            "aspect. Remove one first, or wait for the next level."
        )


def level_up(table: Table, who: Who = None) -> None:
    """Gives a level to one character, or with no name to the whole party."""
    table.require_gm("give a level")
    characters = [named(table, Sheet, who)] if who else party(table, Sheet)
    if not characters:
        raise Refusal("Nobody is in the party yet. Players join with /character create.")
    for character in characters:
        grown = table.put(character.but(level=character.level + 1))
        table.emit(LevelGained(character=grown.id, scene=scene_id_here(table), name=grown.name, level=grown.level))
