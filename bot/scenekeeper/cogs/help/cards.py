"""The card of /help."""

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.party import active
from scenekeeper_rules.core.scene import Scene, open_scenes
from scenekeeper_rules.core.table import Table

from ...ui.blocks import Button, Card, Colour, Row
from ...ui.game import CardSet
from ...ui.markdown import Md, bold, dotted, heading, md
from ..campaigns.cards import OpenCampaigns, OpenGm
from ..characters.cards.sheet import NewCharacter, OpenSheet
from ..rules.cards import BrowseRules
from ..scenes.cards.scene import NewScene, ShowScene


def tip(command: str, does: str) -> Md:
    """One line of /help, for a command or for a button."""
    return md("• `{}` {}" if command.startswith("/") else "• **{}** {}", Md(command), does)


def help_card(table: Table, cards: CardSet) -> Card:
    for_gm = table.actor.is_gm or not table.campaign.gms
    in_scene = bool(open_scenes(table, Scene))
    return Card(
        Colour.SCENE,
        heading(dotted("Scenekeeper", table.game.title)),
        None if table.actor.is_gm else [bold("To play"), tip("/character create", "makes your character")],
        None if table.actor.is_gm else cards.help(table, for_gm=False),
        [bold("To run the game"), tip("/scene start", "posts the scene card")] if for_gm else None,
        [cards.help(table, for_gm=True), tip("/campaign create", "plays another game here")] if for_gm else None,
        bold("Any time"),
        tip("/r 2d6+1", "rolls any dice"),
        tip("/undo", "takes back the last action"),
        tip("/recap", "tells what you missed"),
        tip("/waiting", "says who is up"),
        Row(
            Button("Show scene", ShowScene(), "primary") if in_scene else None,
            Button("New scene", NewScene(), "primary") if for_gm and not in_scene else None,
            Button("Sheet", OpenSheet()) if active(table, Character) else Button("New character", NewCharacter()),
            Button("Rules", BrowseRules()),
            Button("GM", OpenGm()) if table.actor.is_gm else None,
            Button("Campaigns", OpenCampaigns()),
        ),
    )
