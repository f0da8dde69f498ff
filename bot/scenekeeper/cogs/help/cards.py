"""The card of /help, which shows one topic at a time."""

from collections.abc import Sequence
from typing import Any

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.party import active
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.scene import Scene, open_scenes
from scenekeeper_rules.core.table import Game, Table

from ...ui.blocks import Blocks, Button, Card, Colour, Divider, Row, Select
from ...ui.control import Control
from ...ui.game import CardSet
from ...ui.markdown import Md, dotted, heading, md, small
from ..campaigns.cards import OpenCampaigns, OpenGm
from ..campaigns.games import game_lines, game_picker
from ..characters.cards.sheet import NewCharacter, OpenSheet
from ..check.cards import StartCheck
from ..rules.cards import BrowseRules
from ..scenes.cards.gm import BecomeGm
from ..scenes.cards.scene import NewScene, ShowScene
from .topics import NOTES, TIPS, TITLES


class OpenHelp(Control):
    """Opens /help. On a select, the chosen value is the topic."""

    CODE = "help"
    ANYWHERE = True


def tip(command: str, does: str) -> Md:
    """One line of /help, for a command or for a button."""
    return md("• `{}` {}" if command.startswith("/") else "• **{}** {}", Md(command), does)


def help_card(
    table: Table, cards: CardSet, games: Sequence[Game[Any]] = (), topic: str = "", *, in_server: bool = True
) -> Card:
    """One topic, by default the one that this reader most needs. Outside a server it has no buttons."""
    titles = {key: title for key, title in TITLES.items() if in_server or key not in ("play", "gm")}
    topic = topic if topic in titles else _first_topic(table) if in_server else "dice"
    tips = [tip(*line) for line in TIPS[topic].items()]
    body: Blocks
    if topic == "games":
        body = [game_picker(games), Divider(), tips] if in_server else game_lines(games)
    elif topic in ("play", "gm"):
        body = [tips[0], cards.help(table, for_gm=topic == "gm"), tips[1:]]
    else:
        body = [tips, small(NOTES[topic])]
    return Card(
        Colour.SCENE,
        heading(dotted(titles[topic], table.game.title if topic in ("play", "gm") else None)),
        small(f"{table.game.title} is played here now.") if in_server and topic == "games" else None,
        body,
        Row(cards.quick_start(table)) if in_server and topic in ("games", "play", "gm") else None,
        _buttons(table, topic)
        if in_server
        else small("Here, /r, /odds, /rules and /privacy work. The rest needs a server."),
        Select("More help", OpenHelp(), [Option(key, title) for key, title in titles.items() if key != topic]),
    )


def _first_topic(table: Table) -> str:
    if table.actor.is_gm:
        return "gm"
    return "games" if table.actor.manages_server and not table.campaign.gms else "play"


def _buttons(table: Table, topic: str) -> Row | None:
    actor, vacant = table.actor, not table.campaign.gms
    may_become = not actor.is_gm and (vacant or (actor.manages_server and topic != "play"))
    become = Button("Become GM", BecomeGm()) if may_become else None
    own = Button("Sheet", OpenSheet()) if active(table, Character) else Button("New character", NewCharacter())
    if topic == "games":
        return Row(become, own, Button("Campaigns", OpenCampaigns()))
    if topic not in ("play", "gm"):
        return None
    in_scene = bool(open_scenes(table, Scene))
    return Row(
        Button("Show scene", ShowScene(), "primary") if in_scene else None,
        Button("New scene", NewScene(), "primary") if actor.is_gm and not in_scene else None,
        own,
        Button("Rules", BrowseRules()),
        Button("GM", OpenGm()) if actor.is_gm else become,
        Button("Check the bot", StartCheck()) if topic == "gm" and (actor.is_gm or actor.manages_server) else None,
    )
