"""Who is in which scene, on the party's card."""

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.party import named_elsewhere, roster
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.scene import Scene, current_scene, open_scenes
from scenekeeper_rules.core.table import Table

from ....ui.blocks import Button, Form
from ....ui.control import Control
from ....ui.markdown import Md, channel_link, join, md, shorten
from ....ui.picks import ask_who

_MOST_SCENES = 2


class ChooseCast(Control):
    """Opens the form that says who is in a scene."""

    CODE = "scene.cast"

    scene: int


def whereabouts(table: Table, character: Character, *, in_party: bool) -> Md | None:
    """Where a character is, as far as the viewer may know. Nothing is said while the party keeps together."""
    scenes = table.find(Scene)
    apart = character.id in named_elsewhere(table)
    if not apart and len({scene.channel for scene in scenes}) < 2 and not any(scene.characters for scene in scenes):
        return None
    theirs = [scene for scene in scenes if character.id in scene.characters]
    if not theirs and not apart and in_party:
        theirs = [scene for scene in scenes if not scene.characters]
    innermost = list({scene.channel: scene for scene in theirs}.values())[-_MOST_SCENES:]
    places = (md("In {}: {}", channel_link(scene.channel), shorten(scene.goal, 40)) for scene in innermost)
    return join("\n", places) or (Md("Elsewhere") if apart else Md("In no scene") if in_party else None)


def cast_button(table: Table) -> Button | None:
    scenes = open_scenes(table, Scene) if table.actor.is_gm else []
    return Button("Who is here", ChooseCast(scene=scenes[-1].id)) if scenes else None


def cast_form(table: Table, control: ChooseCast) -> Form:
    table.require_gm("say who is in a scene")
    scene = current_scene(table, Scene, control.scene)
    hint = "Leave it empty for all who are not in a scene elsewhere"
    if not (questions := ask_who(roster(table, Character), "Who is in this scene?", hint, scene.characters)):
        raise Refusal("Nobody has a character here yet. Players join with /character create.")
    return Form(scene.goal, control, questions)
