"""Preparing a scene from one that is open, or from numbers that have been worked out."""

from collections import Counter
from collections.abc import Iterable
from itertools import count

from ..core import limits
from ..core.enemy_rules import Foe
from ..core.scene import Scene, current_scene
from ..core.table import Table
from ..enemies.moves import enemies_here
from ..enemies.numbers import checked_numbers
from ..enemies.origins import page_behind
from ..enemies.page import EnemyPage
from ..journal.writing import put_page
from .played_scene import PlayedScene
from .prepared_scene import MOST_OF_EACH, PreparedScene, Stock
from .writing import put_scene


def copy_open_scene(table: Table, scene_id: int | None = None) -> PreparedScene:
    """Prepares a scene like the open one, under a free name. One that was itself prepared keeps its words."""
    table.require_gm("prepare a scene")
    scene = current_scene(table, Scene, scene_id)
    played, copy = table.first(PlayedScene, parent=scene.id), table.game.staging.copy(table, scene)
    source = (played and table.maybe(PreparedScene, played.prepared)) or PreparedScene(name=scene.goal)
    stock = tuple(Stock(kind=kind, text=text) for kind, text in copy.stock[:MOST_OF_EACH])
    prepared = source.but(
        id=0,
        name=_free_name(table, scene.goal),
        numbers={**source.numbers, **copy.numbers},
        stock=stock or source.stock,
        clues=tuple(copy.clues) or source.clues,
    )
    return put_with_enemies(table, prepared, enemies_here(table))


def put_with_enemies(table: Table, prepared: PreparedScene, foes: Iterable[Foe]) -> PreparedScene:
    """Puts a prepared scene that has these enemies, and writes a page for each that has none."""
    table.require_gm("prepare a scene")
    counts: Counter[str] = Counter()
    for foe in foes:
        new = EnemyPage(name=foe.kind, numbers=checked_numbers(table, foe.numbers))
        counts[(page_behind(table, foe) or put_page(table, new, tell=False)).name] += foe.count
    return put_scene(table, prepared.but(enemies=[{"name": name, "count": n} for name, n in counts.items()]))


def _free_name(table: Table, goal: str) -> str:
    names = (f"{goal[: limits.GOAL - 7]} ({number})" if number > 1 else goal for number in count(1))
    return next(name for name in names if not table.first(PreparedScene, name=name))
