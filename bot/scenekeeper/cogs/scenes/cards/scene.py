"""The parts that every game's scene card shares, and the form that begins a scene."""

from scenekeeper_rules.core.questions import TextField
from scenekeeper_rules.core.scene import Scene
from scenekeeper_rules.core.table import Table

from ....ui.blocks import Blocks, Button, Colour, Form, Row
from ....ui.control import Control
from ....ui.markdown import bold, heading
from ...campaigns.cards import OpenGm
from ...characters.cards.sheet import OpenParty, OpenSheet
from ...voices.cards.speaking import Speak

_ENDINGS = {
    "success": ("Ended in success", Colour.SUCCESS),
    "failure": ("Ended in failure", Colour.FAILURE),
    "abandon": ("Abandoned", Colour.PLAIN),
}


class NewScene(Control):
    """Offers what is prepared next or, if nothing is, opens the form that starts a scene. It answers that form."""

    CODE = "scene.new"


class BlankScene(Control):
    """Opens the form that starts a scene, whatever is prepared."""

    CODE = "scene.blank"


class ShowScene(Control):
    CODE = "scene.show"


def scene_heading(scene: Scene) -> Blocks:
    if scene.open:
        return [Colour.SCENE, heading(scene.goal)]
    words, colour = _ENDINGS.get(scene.ending or "", ("Ended", Colour.PLAIN))
    return [colour, heading(scene.goal), bold(words)]


def table_row(*first: Button | None) -> Row:
    """A scene card's last row. A game puts its main button, or two, in front."""
    shared = Button("Sheet", OpenSheet()), Button("Party", OpenParty()), Button("GM", OpenGm())
    return Row(*first, Button("Say", Speak()), *shared)


def new_scene_form(table: Table) -> Form:
    if table.campaign.gms:
        table.require_gm("start a scene")
    return Form(
        "New scene",
        NewScene(),
        [TextField("goal", "Goal", example="Get past the gate"), *table.game.scene_questions],
    )
