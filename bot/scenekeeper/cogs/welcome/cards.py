"""The welcome, and the first steps that follow a campaign's start."""

from scenekeeper_rules.core.moves.campaigns import CampaignStarted
from scenekeeper_rules.files.seeds import seed_hash

from ...play.directory import game_title
from ...play.request import GameRegistry
from ...store.campaigns import CampaignRecord
from ...ui.blocks import Blocks, Button, Card, Colour, Divider, Last, Row
from ...ui.game import CardSet
from ...ui.markdown import bold, heading, md, small
from ...ui.replies import shows
from ..campaigns.cards import OpenCampaigns, hash_line
from ..campaigns.games import game_picker
from ..characters.cards.sheet import NewCharacter
from ..help.cards import OpenHelp
from ..scenes.cards.gm import BecomeGm
from ..scenes.cards.scene import NewScene


def welcome_card(games: GameRegistry, here: CampaignRecord, *, returning: bool, cards: CardSet | None = None) -> Card:
    """The welcome for a channel that plays `here`. A `returning` server has played before."""
    playing = game_title(games, here.system)
    if returning:
        opening = [heading("Scenekeeper is back"), md("Nothing was lost. This channel plays **{}**.", playing)]
    else:
        opening = [heading("Welcome to Scenekeeper"), md("Pick a game, or just start: the default is {}.", playing)]
    start = cards.quick_start() if cards and not here.campaign.gms else None
    return Card(
        Colour.SCENE,
        opening,
        [small("New to it? Play a short story now, alone or together. It needs no GM and no rulebook."), Row(start)]
        if start
        else None,
        Divider(),
        game_picker(list(games.games.values())),
        Divider(),
        Row(
            Button("New character", NewCharacter(), "plain" if start else "good"),
            Button("Become GM", BecomeGm()),
            Button("Campaigns", OpenCampaigns()) if returning else None,
            Button("Help", OpenHelp()),
        ),
        hash_line(seed_hash(here.seed)),
    )


@shows(CampaignStarted)
def _started(event: CampaignStarted) -> Blocks:
    first_steps = Row(Button("New character", NewCharacter(), "good"), Button("New scene", NewScene(), "primary"))
    return [
        Colour.SCENE,
        bold(event.tell()),
        small("Players make characters, then the GM starts a scene."),
        Last("footer", first_steps),
    ]
