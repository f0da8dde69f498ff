"""Which buttons a scene offers as it stands."""

from scenekeeper_rules.classic.scenes.stage import can_act, cast
from scenekeeper_rules.classic.scenes.state import ClassicScene
from scenekeeper_rules.classic.tasks.progress import tasks_here
from scenekeeper_rules.classic.tasks.starting import is_free
from scenekeeper_rules.core.table import Table

from ....ui.blocks import Button
from ...scenes.cards.buttons import SceneButtons
from .buttons import OpenActions, OpenPicker, Pass, Resolve, Tick
from .forms import NewTask
from .who import npcs_pass


def scene_buttons(table: Table, scene: ClassicScene) -> SceneButtons:
    tasks, present = tasks_here(table), cast(table)
    ready = [character for character in present if can_act(table, character)]
    others = [task for task in tasks if any(character.id != task.parent for character in ready)]
    working = {task.parent for task in tasks} & {character.id for character in ready}
    use = Button("Use", OpenPicker(), "primary") if working else None
    free = not present or any(is_free(table, character) for character in ready)
    new = Button("New task", NewTask(), "plain" if use else "primary") if free else None
    aid = Button("Aid", OpenPicker(aim="aid")) if others else None
    encumber = Button("Encumber", OpenPicker(aim="encumber")) if any(task.buffer for task in others) else None
    if not scene.round:
        return SceneButtons([use, aid, Button("Resolve", Resolve()) if tasks else None, new, encumber], OpenActions())
    tick = Button("Tick", Tick(scene=scene.id, clock=scene.clock), "plain" if ready else "primary")
    if any(character.role != "npc" for character in ready):
        return SceneButtons([use, new, aid, Button("Pass", Pass()), tick, encumber], OpenActions(), [npcs_pass(table)])
    return SceneButtons([use, new, npcs_pass(table), tick, aid, encumber], OpenActions())
