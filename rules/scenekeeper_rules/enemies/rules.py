"""The enemies of a game that says nothing of its own, and the parts from which a game makes its rules."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from ..core.character import Character
from ..core.enemy_rules import AbilityUse, Effect, EnemyField, EnemyRules, Foe, Numbers
from ..core.moves.npcs import enrol_npcs, npcs_here
from ..core.names import counted
from ..core.numbers import switch, whole
from ..core.party import party_here
from ..core.scene import scene_id_here
from ..core.table import Table
from .events import EnemiesEntered, WoundsDealt

_NUMBER_WORDS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
# A count as it is written in an ability, for a pattern. `count_in` reads it.
COUNT = rf"(?P<count>[0-9]{{1,9}}|{'|'.join(_NUMBER_WORDS)})"
MOST_WOUNDS = 10


class NpcEnemies(EnemyRules[Table]):
    """Enemies that are NPCs on stage. As it stands they have no numbers, and a wound is only told."""

    def bring(self, table: Table, name: str, numbers: Numbers, count: int, *, afresh: bool) -> None:
        npcs = enrol_npcs(table, table.game.new_character(table, "NPC"), name, count)
        table.emit(EnemiesEntered(scene=scene_id_here(table), names=tuple(npc.name for npc in npcs)))

    def here(self, table: Table) -> Sequence[Foe]:
        return [self.foe(table, npc) for npc in npcs_here(table, Character)]

    def foe(self, table: Table, npc: Any) -> Foe:
        """An NPC as an enemy. A game adds its numbers, and whether it stands and has acted."""
        return Foe(npc.name, re.sub(r"(?<=\S) [0-9]+$", "", npc.name), {}, npc.id)

    def targets(self, table: Table) -> Sequence[Character]:
        return party_here(table, Character)

    def wounds(self, table: Table, count: int) -> Effect[Table]:
        def tell(table: Table, target: int) -> None:
            name = table.get(Character, target).name
            table.emit(WoundsDealt(character=target, scene=scene_id_here(table), name=name, count=count))

        return on_each(f"deals {counted(count, 'wound')}", tell)


def enemy_rules(table: Table) -> EnemyRules[Table]:
    return table.game.enemies or NpcEnemies()


def on_each(told: str, play: Callable[[Table, int], object]) -> Effect[Table]:
    """An effect that is played on each target in turn."""

    def play_all(table: Table, use: AbilityUse) -> None:
        for target in use.targets:
            play(table, target)

    return Effect(told, play_all)


def phrase(pattern: str, words: str) -> re.Match[str] | None:
    """The match, if the pattern accounts for all the words, in any letter case."""
    return re.fullmatch(pattern, words, re.IGNORECASE)


def count_in(found: re.Match[str], what: str, most: int) -> int:
    """The number that a pattern's `COUNT` found, or 1 if it was left out."""
    typed = (found["count"] or "1").casefold()
    return _NUMBER_WORDS.get(typed) or whole(typed, what, 1, most)


def number_field(key: str, label: str, least: int, most: int, *aliases: str) -> EnemyField:
    return EnemyField(key, label, lambda typed: str(whole(typed, f"enemy's {label}", least, most)), aliases)


def switch_field(key: str, label: str, *aliases: str) -> EnemyField:
    return EnemyField(key, label, lambda typed: yes_or_no(switch(typed, label)), aliases)


def yes_or_no(value: object) -> str:
    return "yes" if value else "no"


def number_in(numbers: Numbers, key: str) -> int | None:
    return int(numbers[key]) if key in numbers else None
