"""The GM changes an open scene: its goals, difficulty, tags and cast."""

from collections.abc import Sequence
from typing import Self

from ...core import limits
from ...core.audience import GMS_ONLY, Actor
from ...core.base_prompt import Choice
from ...core.events import Event, Noted
from ...core.model import FreeText
from ...core.moves.scenes import named_scene
from ...core.names import clean, fold, listed, lookup
from ...core.prompts import Prompt
from ...core.questions import Answers
from ...core.refusal import Refusal
from ...core.scene import current_scene, innermost_scenes, open_scenes
from ...core.table import Table
from ..characters.sheet import Hero
from ..gm.tables.difficulty import Enemy
from ..gm.tables.worksheets import worked_out
from .opening import checked_difficulty, parse_tags
from .places import characters_named, goal_named
from .pool import halve_difficulties
from .state import MOST_GOALS, Goal, UuneScene

_USUAL_DIFFICULTIES = (10, 15, 20)


class SceneChanged(Event):
    TAG = "uune.scene.changed"

    text: FreeText
    # What players are told instead, where the text holds a hidden value.
    veiled: FreeText = ""
    # True if it is the GM's answer to the table's question about this scene.
    answers: bool = False

    def redacted(self, viewer: Actor) -> Self:
        return self.but(text=self.veiled) if self.veiled else self

    def tell(self) -> str:
        return self.text


class DifficultyWanted(Prompt):
    """Asks the GM for the difficulty of a scene that a player opened. Its players can roll meanwhile."""

    TAG = "uune.difficulty-wanted"

    def resolve(self, table: Table, choice: str) -> None:
        set_scene(table, difficulty=int(choice), scene_id=self.parent)
        self.close(table, table.get(UuneScene, self.parent))

    def close(self, table: Table, scene: UuneScene) -> None:
        """Records the scene's difficulty as the answer, unless it is hidden from those who read the question."""
        table.put(self.answered("" if scene.hidden else str(scene.goals[0].difficulty)))


class EnemiesCounted(Prompt):
    """Asks the GM whether new enemies are part of a difficulty that was set before they were named."""

    TAG = "uune.enemies-counted"

    enemies: tuple[Enemy, ...]
    # The part of the difficulty that they could be.
    unnamed: int

    def resolve(self, table: Table, choice: str) -> None:
        scene, points = gm_scene(table, self.parent), sum(enemy.points for enemy in self.enemies)
        covered = min(points, self.unnamed) if choice == "part" else 0
        goal, left = scene.goals[0].raised(points - covered), self.unnamed - covered if choice == "part" else 0
        scene = table.put(scene.with_goal(0, goal).but(unnamed=left))
        names = listed(enemy.label for enemy in self.enemies)
        if points > covered:
            text = f"With {names}, the difficulty is now {goal.difficulty}."
            announce(table, scene, text, "The difficulty has changed.")
        else:
            text = f"With {names}, the difficulty stays at {goal.difficulty}."
            table.emit(SceneChanged(audience=GMS_ONLY, scene=scene.id, text=text))


def ask_difficulty(table: Table, scene: UuneScene, question: str) -> None:
    choices = tuple(Choice(key=str(number), label=str(number)) for number in _USUAL_DIFFICULTIES)
    table.ask(DifficultyWanted(question=question, choices=choices, parent=scene.id))


def put_difficulty(table: Table, scene: UuneScene) -> UuneScene:
    """Puts a scene whose difficulty may have changed. However it was set, the GM is no longer asked for it."""
    if scene.goals[0].difficulty is not None:
        for wanted in table.find(DifficultyWanted, parent=scene.id):
            wanted.close(table, scene)
    return table.put(scene)


def gm_scene(table: Table, scene_id: int | None) -> UuneScene:
    table.require_gm("change a scene")
    return current_scene(table, UuneScene, scene_id)


def scene_meant(table: Table, typed: str | None = None, advice: str = "Pick it on the GM's panel.") -> UuneScene:
    """The scene that a command names, or else the innermost here. Of two side by side, neither is guessed."""
    if typed:
        return gm_scene(table, named_scene(table, typed, "change a scene").id)
    scene = gm_scene(table, None)
    if len(innermost_scenes(table, UuneScene)) > 1:
        goals = listed((f"“{each.goal}”" for each in open_scenes(table, UuneScene)), "or")
        raise Refusal(f"That could be for {goals}. {advice}")
    return scene


def _settle_enemies(table: Table, scene: UuneScene) -> UuneScene:
    """The scene once the GM has given its difficulty outright, which counts whichever enemies it has."""
    for waiting in table.find(EnemiesCounted, parent=scene.id):
        table.put(waiting.lapsed())
    return scene.but(unnamed=0)


def announce(table: Table, scene: UuneScene, text: str, veiled: str = "") -> None:
    answers = any(now.parent == scene.id and not now.open for _, now in table.changed(DifficultyWanted))
    table.emit(SceneChanged(scene=scene.id, text=text, veiled=veiled if scene.hidden else "", answers=answers))


def set_scene(
    table: Table,
    *,
    goal: str | None = None,
    difficulty: int | None = None,
    hidden: bool | None = None,
    tags: str | None = None,
    characters: str | tuple[int, ...] | None = None,
    which: str | None = None,
    scene_id: int | None = None,
    for_goal: bool = False,
) -> None:
    """Changes the first goal, unless `which` or the goal's own text names another.

    for_goal: in a scene of several goals, `characters` are that goal's and not the scene's.
    """
    old = gm_scene(table, scene_id)
    namesake = lookup(goal or "", old.goals, lambda other: other.text)
    index = goal_named(old, which) if which else old.goals.index(namesake) if namesake else 0
    if namesake and old.goals.index(namesake) != index:
        raise Refusal(f"This scene already has the goal “{namesake.text}”.")
    changed = old.goals[index].but(text=clean(goal, "goal", limits.GOAL)) if goal else old.goals[index]
    if difficulty is not None:
        # A number that the GM gives stands, whatever becomes of whoever halved the last.
        unhalved = difficulty if changed.halved else None
        changed = changed.but(difficulty=checked_difficulty(old.kind, difficulty), unhalved=unhalved)
    scene = old.with_goal(index, changed).but(
        hidden=old.hidden if hidden is None else hidden,
        tags=old.tags if tags is None else parse_tags(tags),
    )
    if characters is not None:
        ids = characters_named(table, characters)
        scene = _with_goal_for(scene, index, ids) if for_goal and old.goals[1:] else scene.but(characters=ids)
    if scene == old:
        raise Refusal("That changes nothing. Give a new goal, difficulty, hidden, tags or characters.")
    if difficulty is not None and not index:
        scene = _settle_enemies(table, scene)
    _announce_changes(table, old, put_difficulty(table, scene), index)
    halve_difficulties(table, scene.id)


def _with_goal_for(scene: UuneScene, index: int, ids: tuple[int, ...]) -> UuneScene:
    """The scene with one goal given to these characters, who leave their other goals. No ids is everyone."""
    if index and not ids:
        raise Refusal("Only the first goal can be everyone's. Name the characters whom this one is for.")
    others = [goal.but(characters=[c for c in goal.characters if ids and c not in ids]) for goal in scene.goals]
    cast = tuple(dict.fromkeys((*scene.characters, *ids))) if scene.characters else ()
    return scene.but(goals=others, characters=cast).with_goal(index, scene.goals[index].but(characters=ids))


def _announce_changes(table: Table, old: UuneScene, scene: UuneScene, index: int) -> None:
    before, after = old.goals[index], scene.goals[index]
    if before.text != after.text:
        announce(table, scene, f"The goal is now: {after.text}")
    if old.hidden != scene.hidden:
        announce(table, scene, f"The difficulty is {'now hidden' if scene.hidden else 'no longer hidden'}.")
    if before.difficulty != after.difficulty:
        of = f" of “{after.text}”" if len(scene.goals) > 1 else ""
        veiled = f"The difficulty{of} " + ("is set." if before.difficulty is None else "has changed.")
        announce(table, scene, f"The difficulty{of} is now {after.difficulty}.", veiled)
    if old.tags != scene.tags:
        text = f"The scene's tags: {listed(scene.tags) or 'none'}."
        table.emit(Noted(scene=scene.id, text=text, audience=GMS_ONLY if scene.hidden else None))
    if [goal.characters for goal in old.goals] != [goal.characters for goal in scene.goals]:
        announce(table, scene, f"The goal “{after.text}” is now for {_names(table, after.characters) or 'everyone'}.")
    if old.characters != scene.characters:
        announce(table, scene, f"In this scene: {_names(table, scene.characters) or 'everyone'}.")


def add_goal(
    table: Table,
    goal: str,
    difficulty: int | None = None,
    characters: str | tuple[int, ...] | None = None,
    scene_id: int | None = None,
) -> None:
    scene = gm_scene(table, scene_id)
    text, ids = clean(goal, "goal", limits.GOAL), characters_named(table, characters)
    if scene.kind == "downtime":
        raise Refusal("Downtime has one goal, and each character already has a pool of their own.")
    if lookup(text, scene.goals, lambda other: other.text):
        raise Refusal(f"This scene already has the goal “{text}”. /scene set changes it.")
    if len(scene.goals) >= MOST_GOALS:
        raise Refusal(f"A scene can have {MOST_GOALS} goals. Use a cut-away for more.")
    added = Goal(text=text, difficulty=checked_difficulty(scene.kind, difficulty), characters=ids)
    cast = tuple(dict.fromkeys((*scene.characters, *ids))) if scene.characters else ()
    scene = table.put(scene.but(goals=(*scene.goals, added), characters=cast))
    told = f"Another goal{f', for {_names(table, ids)}' if ids else ''}: {text}"
    announce(table, scene, told if difficulty is None else f"{told} (difficulty {difficulty})", told)
    halve_difficulties(table, scene.id)


def work_out_difficulty(table: Table, answers: Answers, scene_id: int | None = None) -> None:
    """Sets the first goal's difficulty from the answers to the scene's worksheet."""
    scene = gm_scene(table, scene_id)
    checked_difficulty(scene.kind, 0)
    worked = worked_out(table.catalogue, scene.kind, answers, scene.enemies)
    adopt_difficulty(table, scene, worked.total, worked.working, worked.enemies)


def adopt_difficulty(table: Table, scene: UuneScene, total: int, working: str, enemies: Sequence[Enemy]) -> None:
    """Gives the first goal a difficulty from the tables, which Crafty may then halve.

    A working with enemies replaces the scene's. One without them is added to theirs.
    """
    was = {fold(enemy.name): enemy for enemy in scene.enemies}
    if scene.enemies and not enemies:
        enemies, theirs = scene.enemies, sum(enemy.points for enemy in scene.enemies)
        total += theirs
        working = f"{working}, and the enemies' {theirs:,} make {total:,}"
    kept = tuple(
        enemy if enemy in scene.enemies else enemy.but(down=min(enemy.count, was.get(fold(enemy.name), enemy).down))
        for enemy in enemies
    )
    goal = scene.goals[0].but(difficulty=checked_difficulty(scene.kind, total), halved=False, unhalved=None)
    scene = put_difficulty(table, _settle_enemies(table, scene).with_goal(0, goal).but(enemies=kept))
    announce(table, scene, f"Difficulty: {working}.", "The GM has set the difficulty.")
    if gone := [enemy.label for name, enemy in was.items() if not lookup(name, kept, lambda each: each.name)]:
        announce(table, scene, f"No longer in the scene: {listed(gone)}.")
    halve_difficulties(table, scene.id)


def _names(table: Table, characters: tuple[int, ...]) -> str:
    return listed(hero.name for character in characters if (hero := table.maybe(Hero, character)))
