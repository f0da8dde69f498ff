"""Starting and ending scenes."""

from dataclasses import replace

from .. import limits
from ..names import clean
from ..refusal import Refusal
from ..scene import Ending, Scene, SceneRequest, current_scene, open_scenes
from ..table import Table
from .answers import withdraw
from .campaigns import claim_gm


def start_scene(table: Table, request: SceneRequest) -> Scene:
    claim_gm(table)
    table.require_gm("start a scene")
    if scenes := open_scenes(table, Scene):
        raise Refusal(f"“{scenes[0].goal}” is still open here. Use /scene end first, or another channel or thread.")
    return table.game.start_scene(table, replace(request, goal=clean(request.goal, "goal", limits.GOAL)))


def end_scene(table: Table, ending: Ending | None = None, scene_id: int | None = None) -> None:
    table.require_gm("end a scene")
    scene, innermost = current_scene(table, Scene, scene_id), current_scene(table, Scene)
    if scene.id != innermost.id:
        raise Refusal(f"End “{innermost.goal}” first: it is still open inside that scene.")
    table.game.end_scene(table, scene, ending)
    if not table.get(Scene, scene.id).open:
        withdraw(table, scene.id)
