"""Which buttons a scene offers as it stands."""

from scenekeeper_rules.classic.scenes.stage import can_act, cast, opponents
from scenekeeper_rules.classic.scenes.state import ClassicScene
from scenekeeper_rules.classic.tasks.progress import tasks_here
from scenekeeper_rules.classic.tasks.starting import is_free
from scenekeeper_rules.core.table import Table

from ....ui.blocks import Button
from ...scenes.cards.buttons import SceneButtons
from .buttons import OpenActions, OpenAttack, OpenPicker, Pass, Resolve, Tick
from .forms import NewTask
from .who import npcs_act, npcs_pass


def scene_buttons(table: Table, scene: ClassicScene) -> SceneButtons:
    tasks, present = tasks_here(table), cast(table)
    ready = [character for character in present if can_act(table, character)]
    others = [task for task in tasks if any(character.id != task.parent for character in ready)]
    working = {task.parent for task in tasks} & {character.id for character in ready}
    use = Button("Use", OpenPicker(), "primary") if working else None
    free = not present or any(is_free(table, character) for character in ready)
    armed = [character for character in ready if is_free(table, character) and opponents(table, character)]
    new = Button("New task", NewTask(), "plain" if use or (armed and scene.round) else "primary") if free else None
    aid = Button("Aid", OpenPicker(aim="aid")) if others else None
    encumber = Button("Encumber", OpenPicker(aim="encumber")) if any(task.buffer for task in others) else None
    attack = Button("Attack", OpenAttack(), "danger") if armed else None
    if not scene.round:
        resolve = Button("Resolve", Resolve()) if tasks else None
        return SceneButtons([use, aid, resolve, new, attack, encumber], OpenActions())
    tick = Button("Tick", Tick(scene=scene.id, clock=scene.clock), "plain" if ready else "primary")
    if any(character.role != "npc" for character in ready):
        # The card behind Attack leads on to any other task.
        now = [use, attack or new, aid, Button("Pass", Pass()), attack and new, tick, encumber]
        return SceneButtons(now, OpenActions(), [npcs_act(table), npcs_pass(table)])
    return SceneButtons([npcs_act(table), use, npcs_pass(table), tick, new, aid, encumber], OpenActions())
