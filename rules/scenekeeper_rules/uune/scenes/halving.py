"""Taking back a halved difficulty, once nobody in the scene halves it."""

from ...core.audience import GMS_ONLY
from ...core.events import Event
from ...core.model import FreeText
from ...core.table import Table
from ..characters.sheet import Hero
from ..features.definitions import held
from ..features.effects import HalveDifficulty
from .places import moment_in, participant_of, present
from .state import UuneScene


class HalvingEnded(Event):
    """A goal's difficulty went back to what it was before it was halved."""

    TAG = "uune.halving-ended"

    goal: FreeText
    old: int
    new: int

    def tell(self) -> str:
        return f"Nobody halves the difficulty of “{self.goal}” any more: {self.old} → {self.new}."


def restore_difficulties(table: Table) -> None:
    """Ends each halving that has lost its tag, its character or its feature in this move."""
    sheets = any(was and (was.open != now.open or was.entries != now.entries) for was, now in table.changed(Hero))
    changed = [now for was, now in table.changed(UuneScene) if was and now.open and _terms(was) != _terms(now)]
    for scene in table.find(UuneScene) if sheets else changed:
        for index, goal in enumerate(scene.goals):
            if goal.halved and not _is_halved_by_anyone(table, scene, index):
                _restore(table, table.get(UuneScene, scene.id), index)


def _terms(scene: UuneScene) -> object:
    return scene.tags, scene.characters, scene.enemies, [goal.characters for goal in scene.goals]


def _is_halved_by_anyone(table: Table, scene: UuneScene, index: int) -> bool:
    heroes = (hero for hero in present(table, scene) if scene.goal_of(hero.id) == index)
    return any(held(table, h, HalveDifficulty, moment_in(scene, participant_of(table, scene, h.id))) for h in heroes)


def _restore(table: Table, scene: UuneScene, index: int) -> None:
    goal = scene.goals[index]
    table.put(scene.with_goal(index, goal.but(difficulty=goal.whole, halved=False, unhalved=None)))
    if goal.whole != goal.difficulty:
        ended = HalvingEnded(scene=scene.id, goal=goal.text, old=goal.difficulty or 0, new=goal.whole)
        with table.at(scene.channel):
            table.emit(ended.but(audience=GMS_ONLY if scene.hidden else None))
