"""A scene's enemies: which scene they join, what they add to its difficulty, and which are down."""

from collections.abc import Sequence
from typing import Self

from ...core.audience import GMS_ONLY, Actor
from ...core.base_prompt import Choice
from ...core.events import Event
from ...core.model import FreeText
from ...core.names import fold, listed
from ...core.numbers import within
from ...core.refusal import OutOfDate, Refusal
from ...core.table import Table
from ..gm.tables.difficulty import MOST_ENEMIES, MOST_OF_A_KIND, Enemy
from .editing import EnemiesCounted, gm_scene, put_difficulty
from .opening import checked_difficulty
from .state import UuneScene


class EnemyAdded(Event):
    """Enemies of one kind joined a scene."""

    TAG = "uune.enemy-added"

    enemy: Enemy
    hidden: bool
    # The scene's goal, where it is not the only one open.
    joins: FreeText = ""
    # None while the GM has yet to say whether they add to it.
    difficulty: int | None = None

    def redacted(self, viewer: Actor) -> Self:
        return self.but(enemy=self.enemy.but(difficulty=None), difficulty=None) if self.hidden else self

    def tell(self) -> str:
        enemy, where = self.enemy, f" in “{self.joins}”" if self.joins else ""
        if enemy.difficulty is None:
            return f"New enemy{where}: {enemy.label}."
        working = f"{enemy.strength} each, {enemy.points} in all" if enemy.count > 1 else str(enemy.points)
        now = "" if self.difficulty is None else f" The difficulty is now {self.difficulty}."
        return f"New enemy{where}: {enemy.label} ({working}).{now}"


class EnemyDowned(Event):
    """The GM marked one enemy as out of the fight, or as back in it."""

    TAG = "uune.enemy-downed"

    name: FreeText
    count: int
    standing: int
    rose: bool = False

    def tell(self) -> str:
        if self.count == 1:
            return f"{self.name} is back in the fight." if self.rose else f"{self.name} is down."
        name, left = self.name[0].upper() + self.name[1:], f"{self.standing or 'none'} of {self.count} standing"
        return f"{name}: one is back in the fight, {left}." if self.rose else f"{name}: one is down, {left}."

    def matters(self) -> bool:
        return self.rose or not self.standing


def fight_around(table: Table, scene: UuneScene) -> UuneScene:
    """The scene that holds the enemies of this one: never an ambush, and a fight before a cut-away from it."""
    chain = [scene]
    while outer := table.maybe(UuneScene, chain[-1].parent):
        chain.append(outer)
    nearest, *others = [each for each in chain if not each.ambusher] or chain
    if nearest.enemies:
        return nearest
    return next((each for each in (nearest, *others) if each.kind == "fight"), nearest)


def with_enemy(scene: UuneScene, new: Enemy) -> UuneScene:
    """The scene with this enemy among its own, and its difficulty as it was."""
    enemies = list(scene.enemies)
    alike = next((e for e in enemies if (fold(e.name), e.difficulty) == (fold(new.name), new.difficulty)), None)
    if alike:
        count = within(alike.count + new.count, "number of enemies", 1, MOST_OF_A_KIND)
        enemies[enemies.index(alike)] = alike.but(count=count)
    elif len(enemies) < MOST_ENEMIES:
        enemies.append(new)
    else:
        raise Refusal(f"A scene can have {MOST_ENEMIES} kinds of enemy. Raise the difficulty with /scene set instead.")
    return scene.but(enemies=enemies)


def add_enemy(table: Table, scene: UuneScene, new: Enemy) -> None:
    """Adds an enemy and its points, or asks first if the fight's difficulty may already count it."""
    checked_difficulty(scene.kind, (scene.goals[0].difficulty or 0) + new.points)
    is_alone = len(table.find(UuneScene, channel=scene.channel)) == 1
    added = EnemyAdded(scene=scene.id, enemy=new, hidden=scene.hidden, joins="" if is_alone else scene.goal)
    if new.points and (unnamed := _unnamed(table, scene)):
        table.emit(added)
        _ask_if_counted(table, table.put(with_enemy(scene, new).but(unnamed=unnamed)), new)
        return
    raised = with_enemy(scene, new).with_goal(0, scene.goals[0].raised(new.points))
    table.emit(added.but(difficulty=put_difficulty(table, raised).goals[0].difficulty))


def _unnamed(table: Table, scene: UuneScene) -> int:
    """The part of a fight's difficulty that no enemy stands for yet. A prepared scene's enemies add to its own."""
    is_new = any(was is None and now.id == scene.id for was, now in table.changed(UuneScene))
    if scene.kind != "fight" or is_new:
        return 0
    return scene.unnamed if scene.enemies else scene.goals[0].whole


def _ask_if_counted(table: Table, scene: UuneScene, new: Enemy) -> None:
    waiting = table.first(EnemiesCounted, parent=scene.id)
    enemies: Sequence[Enemy] = (*waiting.enemies, new) if waiting else (new,)
    points, now = sum(enemy.points for enemy in enemies), scene.goals[0].difficulty or 0
    checked_difficulty(scene.kind, now + points)
    if waiting and waiting.revision == table.campaign.action:
        table.delete(waiting)
    elif waiting:
        table.put(waiting.lapsed())
    names = listed((enemy.label for enemy in enemies), most=5)
    asked = EnemiesCounted(
        audience=GMS_ONLY,
        parent=scene.id,
        question=f"Does the difficulty of {now} already count {names} ({points})?",
        choices=(
            Choice(key="part", label=f"Part of it: {now + max(0, points - scene.unnamed)}"),
            Choice(key="extra", label=f"On top: {now + points}"),
        ),
        default="part",
        enemies=tuple(enemies),
        unnamed=scene.unnamed,
    )
    table.ask(asked)


def mark_enemy(table: Table, scene_id: int, place: int, name: str, was: int, *, rises: bool = False) -> None:
    """Marks one of a kind of enemy as down, or up again. `was` is how many were down when the GM looked."""
    scene = fight_around(table, gm_scene(table, scene_id))
    enemy = scene.enemies[place] if 0 <= place < len(scene.enemies) else None
    down = was - 1 if rises else was + 1
    if enemy is None or not enemy.name.startswith(name) or enemy.down != was or not 0 <= down <= enemy.count:
        raise OutOfDate
    table.put(scene.but(enemies=(*scene.enemies[:place], enemy.but(down=down), *scene.enemies[place + 1 :])))
    downed = EnemyDowned(scene=scene.id, name=enemy.name, count=enemy.count, standing=enemy.count - down, rose=rises)
    with table.at(scene.channel):
        table.emit(downed)
