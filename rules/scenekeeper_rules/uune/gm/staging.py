"""Putting into play what the GM's tables gave."""

from ...core.events import EventRef
from ...core.moves.scenes import start_scene
from ...core.refusal import OutOfDate
from ...core.scene import SceneRequest, open_scenes
from ...core.table import Table
from ..scenes.editing import adopt_difficulty, gm_scene, scene_meant
from ..scenes.foes import fight_around
from ..scenes.opening import cutaway, has_difficulty
from ..scenes.state import UuneScene
from .lookups import WorkedOut


def play_as_scene(table: Table, request: SceneRequest, worked: EventRef | None = None) -> None:
    """Starts a scene, or a cut-away if one is open. A fight that was worked out brings its enemies."""
    if open_scenes(table, UuneScene):
        cutaway(table, request)
    else:
        start_scene(table, request)
    scene = gm_scene(table, None)
    if worked and has_difficulty(scene.kind):
        table.put(scene.but(enemies=table.event(WorkedOut, worked).enemies))


def start_downtime(table: Table, inside: int) -> None:
    """Starts downtime. `inside` is the innermost scene that the GM saw open, or 0 for none."""
    if inside != next((scene.id for scene in reversed(open_scenes(table, UuneScene))), 0):
        raise OutOfDate
    play_as_scene(table, SceneRequest("Rest and recover", kind="downtime"))


def use_difficulty(table: Table, ref: EventRef) -> None:
    worked = table.event(WorkedOut, ref)
    scene = fight_around(table, gm_scene(table, None)) if worked.enemies else scene_meant(table)
    adopt_difficulty(table, scene, worked.total, worked.facts[0].text, worked.enemies)
