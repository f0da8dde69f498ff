"""Saying who is in a scene, for a party that has split."""

from collections.abc import Sequence

from ..character import Character
from ..events import Event
from ..model import FreeText
from ..names import fold, listed
from ..party import EVERYONE, Who, named, names_in
from ..refusal import Refusal
from ..scene import Scene, current_scene
from ..table import Table


class Recast(Event):
    """A GM changed who is in a scene."""

    TAG = "scene.recast"

    # Empty for the whole party.
    names: tuple[FreeText, ...]

    def tell(self) -> str:
        return f"In this scene: {listed(self.names) or 'the whole party'}."


def cast_named(table: Table, who: str | Sequence[Who] | None) -> tuple[int, ...]:
    """The characters in a list, typed or chosen, as a scene names them: the whole party is none."""
    cast: dict[int, None] = {}
    for one in names_in(table, who) if isinstance(who, str) else who or ():
        if isinstance(one, str) and fold(one) in (fold(EVERYONE), "all") and not table.first(Character, name=one):
            return ()
        character = named(table, Character, one)
        if character.role == "npc":
            raise Refusal(f"{character.name} is an NPC. Name the players' characters and companions who are there.")
        cast[character.id] = None
    return tuple(cast)


def recast(table: Table, scene_id: int, who: Sequence[Who]) -> None:
    table.require_gm("say who is in a scene")
    scene = table.put(current_scene(table, Scene, scene_id).but(characters=cast_named(table, who)))
    with table.at(scene.channel):
        table.emit(Recast(scene=scene.id, names=tuple(table.get(Character, each).name for each in scene.characters)))
