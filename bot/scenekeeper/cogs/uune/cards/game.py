"""Uune's cards, as the shared code asks for them."""

from scenekeeper_rules.core.party import Who
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.characters.points import Purse
from scenekeeper_rules.uune.characters.sheet import Hero
from scenekeeper_rules.uune.characters.stamina import KARMA_PRICE, Improved
from scenekeeper_rules.uune.resources.rolling import Rolled
from scenekeeper_rules.uune.scenes.editing import SceneChanged
from scenekeeper_rules.uune.scenes.foes import EnemyAdded
from scenekeeper_rules.uune.scenes.places import scene_around
from scenekeeper_rules.uune.scenes.pool import Boosted
from scenekeeper_rules.uune.scenes.state import UuneScene

from ....ui.blocks import Blocks, Button, Card, Form, Row
from ....ui.control import Control
from ....ui.worker_card import WorkerCard
from ...help.cards import tip
from ...scenes.cards.game import GameCards
from ..guide.cards import start_button
from .buttons import OpenPicker
from .features import feature_controls
from .gm_forms import opening_form
from .gm_panel import gm_panel, karma_panel
from .odds import typed_odds
from .rest import own_affairs
from .scene import scene_card

_FOR_PLAYERS = {
    "/adventure": "plays a story that needs no GM, and teaches the rules as it goes",
    "/scene show": "brings the card back: its Roll button lists your resources, each a d6 for the pool",
    "/roll faculty": "and its siblings roll one by name; /roll many rolls several",
    "/spend": "turns stamina into +1, advantage or karma",
    "/bond": "earns karma, and /use works a feature",
    "/odds": "gives your chance of finishing the goal",
}
_FOR_GMS = {
    "/scene show": "brings the card back: its GM button runs the whole scene",
    "/scene add": "puts in resources, enemies and clues",
    "/prep": "holds what you prepare, and /session start begins an evening",
    "/karma": "and /wound reward and hurt",
    "/gm tables": "has difficulties, prices, the shop, NPCs and your notebook",
}


class BuyKarma(Control):
    CODE = "uune.buy-karma"

    character: int
    purse: Purse = "stamina"


class UuneCards(GameCards):
    has_resources = True
    listed_events = (Rolled, Improved, Boosted, SceneChanged, EnemyAdded)

    def scene(self, table: Table, scene: UuneScene) -> Card:
        return scene_card(table, scene)

    def scene_form(self, table: Table, scene: UuneScene) -> Form | None:
        return opening_form(table, scene)

    def gm_panel(self, table: Table) -> Card:
        return gm_panel(table)

    def sheet_controls(self, table: Table, character: Hero) -> Blocks:
        buy = BuyKarma(character=character.id)
        wants_karma = not character.karma and not character.is_companion
        return [
            feature_controls(table, character, on_sheet=True),
            Row(
                Button("Roll", OpenPicker(character=character.id), "primary")
                if scene_around(table, character)
                else None,
                Button(f"Karma ({KARMA_PRICE} stamina)", buy)
                if wants_karma and character.stamina >= KARMA_PRICE
                else None,
                Button(f"Karma ({KARMA_PRICE} momentum)", buy.but(purse="momentum"))
                if wants_karma and character.momentum >= KARMA_PRICE
                else None,
                *own_affairs(character),
            ),
        ]

    def quick_start(self, table: Table | None = None) -> Button | None:
        return start_button(table)

    def karma(self, table: Table) -> Card:
        return karma_panel(table)

    def odds(self, table: Table, who: Who, resources: str | None) -> Card | WorkerCard:
        return typed_odds(table, who, resources)

    def help(self, table: Table, *, for_gm: bool) -> Blocks:
        return [tip(*line) for line in (_FOR_GMS if for_gm else _FOR_PLAYERS).items()]
