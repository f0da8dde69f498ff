"""The GM puts a mode or a block on a character or a resource, for the rest of the scene."""

from collections.abc import Sequence
from typing import get_args

from ...core.names import fold, listed, lookup, match, near, split
from ...core.party import EVERYONE, named, roster
from ...core.refusal import Refusal
from ...core.table import Table
from ..characters.sheet import Hero
from .editing import announce, gm_scene
from .state import MOST_IMPOSED, MOST_SHARED, Imposed, Imposition, Shared, UuneScene

MODES: tuple[Imposed, ...] = get_args(Imposed)
LIFT = "normal"


def _resource_names(table: Table, scene: UuneScene, heroes: list[Hero]) -> list[str]:
    entries = [entry for hero in heroes for entry in hero.all("faculty", "item", "loot", "component", "feature")]
    types = [part for entry in entries if entry.kind in ("item", "loot") for part in split(entry.detail)]
    shared = [resource.name for resource in table.find(Shared, parent=scene.id, last=MOST_SHARED)]
    names = (*(imposed.resource for imposed in scene.imposed), *shared, *(entry.name for entry in entries), *types)
    return list({fold(name): name for name in names if name}.values())


def targets(table: Table, scene: UuneScene) -> list[str]:
    """What can be imposed on, as a GM would type it."""
    heroes = [hero for hero in roster(table, Hero) if scene.includes(hero.id)]
    names = (*(i.label for i in scene.imposed), *(hero.name for hero in heroes), *_resource_names(table, scene, heroes))
    return list(dict.fromkeys((*names, EVERYONE)))


def _target(table: Table, scene: UuneScene, on: str) -> tuple[Hero | None, str]:
    """Reads "Mira", "Sight" or "Mira: Sight"."""
    if hero := table.first(Hero, name=on):
        return hero, ""
    if lookup(on, [EVERYONE]):
        return None, ""
    who, colon, resource = on.partition(":")
    if colon and not lookup(on, _resource_names(table, scene, roster(table, Hero))):
        hero = named(table, Hero, who.strip() or on)
        return hero, match(resource, _resource_names(table, scene, [hero]), f"resource of {hero.name}'s")
    return None, match(on, targets(table, scene), "character or resource")


def impose(table: Table, on: str, mode: str, scene_id: int | None = None) -> None:
    scene = gm_scene(table, scene_id)
    _impose(table, scene, *_target(table, scene, on), mode)


def impose_on(table: Table, characters: tuple[int, ...], resource: str, mode: str, scene_id: int) -> None:
    """Imposes a mode from a form, which asks for the characters and the resource apart."""
    heroes = [named(table, Hero, character) for character in characters]
    if resource:
        known = _resource_names(table, gm_scene(table, scene_id), heroes or roster(table, Hero))
        resource = match(resource, known, "resource")
    each: Sequence[Hero | None] = heroes or [None]
    for hero in each:
        _impose(table, gm_scene(table, scene_id), hero, resource, mode)


def impose_as_written(
    table: Table, characters: Sequence[int], resource: str, mode: Imposed, scene_id: int | None = None
) -> None:
    """Imposes what an enemy's ability says, even on a resource that nobody has yet. A likely slip is refused."""
    known = _resource_names(table, gm_scene(table, scene_id), roster(table, Hero))
    if resource and near(resource, known):
        resource = match(resource, known, "resource")
    each: Sequence[Hero | None] = [named(table, Hero, character) for character in characters] or [None]
    for hero in each:
        _impose(table, gm_scene(table, scene_id), hero, resource, mode)


def _impose(table: Table, scene: UuneScene, hero: Hero | None, resource: str, mode: str) -> None:
    character = hero.id if hero else None
    label = ": ".join(filter(None, (hero.name if hero else "", resource))) or EVERYONE
    others = tuple(i for i in scene.imposed if (i.character, fold(i.resource)) != (character, fold(resource)))
    if match(mode, (*MODES, LIFT), "mode") == LIFT:
        if others == scene.imposed:
            standing = f" Imposed now: {listed(i.label for i in others)}." if others else ""
            raise Refusal(f"Nothing is imposed on {label}.{standing}")
        announce(table, table.put(scene.but(imposed=others)), f"{label} is back to normal.")
        return
    if len(others) >= MOST_IMPOSED:
        raise Refusal(f"A scene can have {MOST_IMPOSED} things imposed. Set one back to normal first.")
    imposed = Imposition(character=character, resource=resource, label=label, mode=match(mode, MODES, "mode"))
    text = f"{label} is blocked." if imposed.mode == "blocked" else f"{label} now has {imposed.mode}."
    announce(table, table.put(scene.but(imposed=(*others, imposed))), text)
