"""The parts that every game's scene card shares, and the forms that begin and end a scene."""

from scenekeeper_rules.core.questions import Write
from scenekeeper_rules.core.scene import Scene, current_scene
from scenekeeper_rules.core.table import Table

from .blocks import Blocks, Button, Card, Colour, Form, Row, Section, Select
from .buttons import EndScene, NewScene, OpenGm, OpenParty, OpenSheet
from .gm import back_to_gm, gm_heading
from .markdown import bold, heading, md

_ENDINGS = {
    "success": ("Ended in success", Colour.SUCCESS),
    "failure": ("Ended in failure", Colour.FAILURE),
    "abandon": ("Abandoned", Colour.PLAIN),
}


def scene_heading(scene: Scene) -> Blocks:
    if scene.open:
        return [Colour.SCENE, heading(scene.goal)]
    words, colour = _ENDINGS.get(scene.ending or "", ("Ended", Colour.PLAIN))
    return [colour, heading(scene.goal), bold(words)]


def table_row(*first: Button | None) -> Row:
    """A scene card's last row. A game puts its main button, or two, in front."""
    return Row(*first, Button("Sheet", OpenSheet()), Button("Party", OpenParty()), Button("GM", OpenGm()))


def without_controls(card: Card) -> Card:
    kept = (block for block in card.blocks if not isinstance(block, Row | Select))
    return Card(card.colour, (block.text if isinstance(block, Section) else block for block in kept))


def ending_card(table: Table, scene_id: int) -> Card:
    table.require_gm("end a scene")
    scene = current_scene(table, Scene, scene_id)
    by_the_rules = table.game.default_ending
    return Card(
        gm_heading("End scene"),
        md("How does **{}** end?", scene.goal),
        Row(
            Button(by_the_rules, EndScene(scene=scene.id), "primary") if by_the_rules else None,
            Button("Success", EndScene(scene=scene.id, ending="success"), "good"),
            Button("Failure", EndScene(scene=scene.id, ending="failure"), "danger"),
            Button("Abandon", EndScene(scene=scene.id, ending="abandon")),
            back_to_gm(),
        ),
    )


def new_scene_form(table: Table) -> Form:
    if table.campaign.gms:
        table.require_gm("start a scene")
    return Form(
        "New scene", NewScene(), [Write("goal", "Goal", example="Get past the gate"), *table.game.scene_questions]
    )
