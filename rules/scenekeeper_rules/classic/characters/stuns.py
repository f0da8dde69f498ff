"""Whose Tick wears off Stunned, when scenes run side by side in several channels."""

from ...core.events import Noted
from ...core.scene import scene_id_here
from ...core.table import Table
from ..scenes.state import ClassicScene
from ..tasks.progress import current_task
from .sheet import STUNNED, Sheet


def note_stun(table: Table, character: Sheet) -> None:
    """Gives the stun to the scene that the character is in, wherever the GM typed it."""
    task = current_task(table, character)
    channel = task.channel if task else character.channel or table.channel
    for scene in table.find(ClassicScene):
        others = tuple(other for other in scene.stunned if other != character.id)
        stunned = (*others, character.id) if scene.channel == channel else others
        if stunned != scene.stunned:
            table.put(scene.but(stunned=stunned))


def wear_off_stuns(table: Table, minutes: int) -> None:
    """Runs down this scene's stuns and those that no open scene claims, so that nobody is left in one."""
    elsewhere = {who for scene in table.find(ClassicScene) if scene.channel != table.channel for who in scene.stunned}
    for character in table.find(Sheet):
        if character.id in elsewhere or not character.condition(STUNNED):
            continue
        if not table.put(character.after(minutes)).condition(STUNNED):
            told = Noted(
                character=character.id, scene=scene_id_here(table), text=f"{character.name} is no longer Stunned."
            )
            with table.at(character.place):
                table.emit(told)
