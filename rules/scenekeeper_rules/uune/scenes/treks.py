"""A trek's stops."""

from ...core.moves.scenes import scene_key
from ...core.names import listed, lookup, match
from ...core.refusal import OutOfDate, Refusal
from ...core.scene import open_scenes
from ...core.table import Table
from .editing import announce, gm_scene
from .state import UuneScene


def open_treks(table: Table) -> list[UuneScene]:
    return [scene for scene in table.find(UuneScene) if scene.kind == "trek"]


def stop_trek(table: Table, stopped: bool | None = None, scene_id: int | None = None, *, trek: str = "") -> None:
    """Halts a trek so that its travellers can rest, or sets it going again. By default it toggles.

    `trek` is the goal or the #id of a trek in any channel. Without it, this is the innermost trek here.
    """
    table.require_gm("change a scene")
    scene = _trek_named(table, trek) if trek else _trek_around(table, scene_id)
    if stopped == scene.stopped:
        raise OutOfDate
    scene = table.put(scene.but(stopped=not scene.stopped))
    stops = "The trek stops for a rest: sleep and downtime are possible until it goes on."
    with table.at(scene.channel):
        announce(table, scene, stops if scene.stopped else "The trek goes on.")


def _trek_named(table: Table, typed: str) -> UuneScene:
    treks = open_treks(table)
    return lookup(typed, treks, scene_key) or match(typed, treks, "open trek", lambda trek: trek.goal)


def _trek_around(table: Table, scene_id: int | None) -> UuneScene:
    scene = gm_scene(table, scene_id) if scene_id else next(reversed(open_scenes(table, UuneScene)), None)
    while scene and scene.kind != "trek":
        scene = table.maybe(UuneScene, scene.parent)
    if scene is None:
        elsewhere = listed((f"“{trek.goal}”" for trek in open_treks(table)), "or", most=5)
        advice = f" For one in another channel, give the trek option: {elsewhere}." if elsewhere else ""
        raise Refusal(f"Only a trek has stops, and none is open here.{advice}")
    return scene
