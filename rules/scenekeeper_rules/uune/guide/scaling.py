"""Keeping a guided scene as hard for each character, however many come and go."""

from ...core.character import Character
from ...core.names import fold
from ...core.table import Table
from ...prep.playing import heads
from ...prep.prepared_scene import PreparedScene
from ..prepared import points_each
from ..scenes.places import participant_of
from ..scenes.pool import reveal_clues
from ..scenes.state import MOST_DIFFICULTY, POINTS_A_CLUE, UuneScene
from .events import Rescaled
from .guide import Guide


def counted_in(table: Table, guide: Guide, scene: UuneScene) -> list[Character]:
    """The characters whom the scene is for: whoever has rolled in it, and those here who are not idle."""
    here = {character.id for character in heads(table)} - set(guide.idle)
    players = (character for character in table.find(Character) if character.role == "player")
    return [each for each in players if each.id in here or participant_of(table, scene, each.id).rolls]


def rescale(table: Table, guide: Guide, scene: UuneScene, prepared: PreparedScene) -> None:
    """Fits the scene to those who are in it now. A goal that is met stays met, whoever joins."""
    if scene.met(scene.goals[0]):
        return
    count = max(1, len(counted_in(table, guide, scene)))
    fitted = _priced(scene, count) if scene.kind == "investigation" else _grown(scene, prepared, guide.heads, count)
    if count != guide.heads:
        table.put(guide.but(heads=count))
    if fitted != scene:
        table.put(fitted)
        if count != guide.heads:
            table.emit(Rescaled(scene=scene.id, characters=count))
        reveal_clues(table, scene.id)


def _priced(scene: UuneScene, count: int) -> UuneScene:
    """An investigation whose goal is its last clue, each clue costing the book's price for each character."""
    price = POINTS_A_CLUE * count
    difficulty = price * len(scene.clues) - scene.margin if scene.clues else None
    return scene.but(clue_price=price).with_goal(0, scene.goals[0].but(difficulty=difficulty))


def _grown(scene: UuneScene, prepared: PreparedScene, was: int, count: int) -> UuneScene:
    goal, more = scene.goals[0], points_each(prepared.numbers) * (count - was)
    scaling = {fold(each.name): each for each in prepared.enemies if each.each}
    enemies = []
    for enemy in scene.enemies:
        each = scaling.get(fold(enemy.name))
        arriving = max(each.against(count).count - each.against(was).count, 1 - enemy.count) if each else 0
        enemies.append(enemy.but(count=enemy.count + arriving, down=min(enemy.down, enemy.count + arriving)))
        more += arriving * enemy.strength
    if goal.difficulty is None or not more:
        return scene
    whole = max(0, min(goal.whole + more, MOST_DIFFICULTY))
    goal = goal.but(difficulty=(whole + 1) // 2, unhalved=whole) if goal.halved else goal.but(difficulty=whole)
    return scene.but(enemies=enemies).with_goal(0, goal)
