"""The GM adds to a scene: shared resources, enemies and clues."""

import re

from ...core import limits
from ...core.audience import GMS_ONLY
from ...core.events import Noted
from ...core.names import clean, counted, fold, listed, match
from ...core.numbers import within
from ...core.refusal import Refusal
from ...core.table import Table
from ..characters.sheet import type_key
from ..gm.tables.difficulty import MOST_ENEMIES, MOST_OF_A_KIND, Enemy, read_enemy
from ..gm.tables.scales import COLLECTION, Scale
from .editing import announce, gm_scene, put_difficulty
from .opening import checked_difficulty
from .pool import POINTS_A_CLUE, tell_clue
from .state import MOST_CLUES, MOST_DIFFICULTY, MOST_SHARED, Shared, SharedKind, UuneScene

SHARED_KINDS: tuple[SharedKind, ...] = ("environment", "information", "item", "collection")
ADDITIONS = (*SHARED_KINDS, "enemy", "clue")
USUAL_ENEMY = 10
# A smaller number after a name is taken as part of it, as in “Guard 2”.
_WEAKEST_UNSAID = 5


def add(table: Table, kind: str, name: str, amount: int | None = None, scene_id: int | None = None) -> None:
    """Adds a resource, an enemy or a clue. `amount` is an enemy's difficulty, or a resource's number of rolls."""
    scene = gm_scene(table, scene_id)
    kind = match(kind, ADDITIONS, "kind of thing to add")
    if kind == "enemy":
        add_enemy(table, scene, _enemy_meant(clean(name), amount))
    elif kind == "clue":
        _add_clue(table, scene, clean(name, "clue", limits.GOAL))
    else:
        _add_shared(table, scene, match(kind, SHARED_KINDS, "kind of resource"), name, amount)


def shared_named(table: Table, scene: UuneScene, name: str, *, lie: bool = False) -> Shared | None:
    """The shared resource of this name, spent or not, whichever kind it was first called."""
    namesakes = table.find(Shared, parent=scene.id, name=name, open=None)
    return next((shared for shared in namesakes if (shared.kind == "lie") == lie), None)


def _add_shared(table: Table, scene: UuneScene, kind: SharedKind, typed: str, amount: int | None) -> None:
    name, types = clean(typed), ""
    if kind == "item" and (with_types := re.fullmatch(r"(.+?) ?\((.+)\)", name)):
        name, types = with_types.groups()
    if shared_named(table, scene, name):
        raise Refusal(f"This scene already has a resource called {name}. Give this one another name.")
    table.require_room(Shared, MOST_SHARED, "unused shared resources in a scene", parent=scene.id)
    uses = collection_size(table, name, amount) if kind == "collection" else 1 if amount is None else amount
    table.put(Shared(name=name, parent=scene.id, kind=kind, types=types, uses=within(uses, "amount", 1, MOST_SHARED)))
    announce(table, scene, f"New {kind}: {name}" + (f" ({counted(uses, 'resource')})." if uses > 1 else "."))


def collection_size(table: Table, name: str, amount: int | None) -> int:
    """A collection's number of rolls: the amount, or else what a name such as “Heap of junk” says."""
    sizes = table.catalogue.get(Scale, COLLECTION).tiers
    if amount is not None and all(size.value != amount for size in sizes):
        raise Refusal(f"A collection is a {listed((size.label for size in sizes), 'or')}. An item can have any amount.")
    called = (size for size in sizes if type_key(size.name) in map(type_key, name.split()))
    return next(called, sizes[0]).value if amount is None else amount


def _enemy_meant(typed: str, amount: int | None) -> Enemy:
    """The enemy that was typed. Without an amount, it is read as on the fight's worksheet."""
    if amount is not None:
        return Enemy(name=typed, difficulty=within(amount, "enemy's difficulty", 0, MOST_DIFFICULTY))
    if (enemy := read_enemy(typed)) and enemy.strength >= _WEAKEST_UNSAID:
        return enemy
    return read_enemy(f"{typed}: {USUAL_ENEMY}") or Enemy(name=typed, difficulty=USUAL_ENEMY)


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
    strength = new.strength * new.count
    total = checked_difficulty(scene.kind, (scene.goals[0].difficulty or 0) + strength)
    scene = put_difficulty(table, with_enemy(scene, new).with_goal(0, scene.goals[0].but(difficulty=total)))
    told = f"New enemy: {new.label}"
    announce(table, scene, f"{told} (+{strength}). The difficulty is now {total}.", f"{told}.")


def _add_clue(table: Table, scene: UuneScene, text: str) -> None:
    if scene.kind != "investigation":
        raise Refusal("Clues belong to an investigation. For a fact that players can roll, add information.")
    if len(scene.clues) >= MOST_CLUES:
        raise Refusal(f"An investigation can have {MOST_CLUES} written clues.")
    number = len(table.put(scene.but(clues=(*scene.clues, text))).clues)
    if number <= scene.clues_earned:
        tell_clue(table, scene, number, text)
    else:
        waits = f"Clue {number} waits for a pool of {number * POINTS_A_CLUE}: {text}"
        table.emit(Noted(scene=scene.id, text=waits, audience=GMS_ONLY))
