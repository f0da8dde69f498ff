"""The GM adds to a scene: shared resources, enemies and clues."""

import re

from ...core import limits
from ...core.audience import GMS_ONLY
from ...core.events import Noted
from ...core.lists import count_after
from ...core.names import clean, counted, listed, match
from ...core.numbers import within
from ...core.refusal import Refusal
from ...core.table import Table
from ...core.unused import OptionsUnused
from ..characters.sheet import type_key
from ..gm.tables.difficulty import parse_enemies
from ..gm.tables.scales import COLLECTION, Scale
from .editing import announce, gm_scene
from .foes import add_enemy, fight_around
from .pool import tell_clue
from .state import MOST_CLUES, MOST_SHARED, Shared, SharedKind, UuneScene

SHARED_KINDS: tuple[SharedKind, ...] = ("environment", "information", "item", "collection")
ADDITIONS = (*SHARED_KINDS, "enemy", "clue")


def add(table: Table, kind: str, name: str, amount: int | None = None, scene_id: int | None = None) -> None:
    """Adds a resource, an enemy or a clue. `amount` is an enemy's difficulty, or a resource's number of rolls."""
    kind, scene = match(kind, ADDITIONS, "kind of thing to add"), gm_scene(table, scene_id)
    if kind == "enemy" and not scene_id:
        scene = fight_around(table, scene)
    if kind == "enemy":
        for enemy in parse_enemies(name, amount):
            add_enemy(table, table.get(UuneScene, scene.id), enemy)
    elif kind == "clue":
        _add_clue(table, scene, clean(name, "clue", limits.GOAL))
        if amount is not None:
            table.emit(OptionsUnused(audience=GMS_ONLY, subject="A clue", options=("amount",)))
    else:
        _add_shared(table, scene, match(kind, SHARED_KINDS, "kind of resource"), name, amount)


def shared_named(table: Table, scene: UuneScene, name: str, *, lie: bool = False) -> Shared | None:
    """The shared resource of this name, spent or not, whichever kind it was first called."""
    namesakes = table.find(Shared, parent=scene.id, name=name, open=None)
    return next((shared for shared in namesakes if (shared.kind == "lie") == lie), None)


def _add_shared(table: Table, scene: UuneScene, kind: SharedKind, typed: str, amount: int | None) -> None:
    name, types = clean(typed), ""
    if amount is None and (several := count_after(name)):
        amount, name = several
    if kind == "item" and (with_types := re.fullmatch(r"(.+?) ?\((.+)\)", name)):
        name, types = with_types.groups()
    if shared_named(table, scene, name):
        raise Refusal(f"This scene already has a resource called {name}. Give this one another name.")
    table.require_room(Shared, MOST_SHARED, "unused shared resources in a scene", parent=scene.id)
    uses = collection_size(table, name, amount) if kind == "collection" else 1 if amount is None else amount
    table.put(Shared(name=name, parent=scene.id, kind=kind, types=types, uses=within(uses, "amount", 1, MOST_SHARED)))
    # A name such as “3 torches” is one resource, which its writer may not expect.
    facts = [*([types] if types else []), *([counted(uses, "resource")] if uses > 1 or name[0].isdecimal() else [])]
    announce(table, scene, f"New {kind}: {name}" + (f" ({'; '.join(facts)})." if facts else "."))


def collection_size(table: Table, name: str, amount: int | None) -> int:
    """A collection's number of rolls: the amount, or else what a name such as “Heap of junk” says."""
    sizes = table.catalogue.get(Scale, COLLECTION).tiers
    if amount is not None and all(size.value != amount for size in sizes):
        raise Refusal(f"A collection is a {listed((size.label for size in sizes), 'or')}. An item can have any amount.")
    called = (size for size in sizes if type_key(size.name) in map(type_key, name.split()))
    return next(called, sizes[0]).value if amount is None else amount


def _add_clue(table: Table, scene: UuneScene, text: str) -> None:
    if scene.kind != "investigation":
        raise Refusal("Clues belong to an investigation. For a fact that players can roll, add information.")
    if len(scene.clues) >= MOST_CLUES:
        raise Refusal(f"An investigation can have {MOST_CLUES} written clues.")
    number = len(table.put(scene.but(clues=(*scene.clues, text))).clues)
    if number <= scene.clues_earned:
        tell_clue(table, scene, number, text)
    else:
        waits = f"Clue {number} waits for a pool of {number * scene.clue_price}: {text}"
        table.emit(Noted(scene=scene.id, text=waits, audience=GMS_ONLY))
