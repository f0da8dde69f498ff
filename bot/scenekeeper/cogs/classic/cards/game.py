"""Uune Classic's cards, as the shared commands ask for them."""

from scenekeeper_rules.classic.characters.sheet import Sheet
from scenekeeper_rules.classic.scenes.state import ClassicScene
from scenekeeper_rules.core.party import Who
from scenekeeper_rules.core.table import Table

from ....ui.blocks import Blocks, Button, Card, Row
from ...help.cards import tip
from ...scenes.cards.game import GameCards
from ...scenes.cards.gm import BecomeGm
from .actions import sheet_buttons
from .gm import gm_card, karma_card, karma_pool
from .odds import odds_card
from .scene import scene_card


class ClassicCards(GameCards):
    def scene(self, table: Table, scene: ClassicScene) -> Card:
        return scene_card(table, scene)

    def gm_panel(self, table: Table) -> Card:
        return gm_card(table)

    def sheet_controls(self, table: Table, character: Sheet) -> Blocks:
        return sheet_buttons(table, character)

    def karma(self, table: Table) -> Card:
        if table.actor.is_gm:
            return karma_card(table)
        become = Row(Button("Become GM", BecomeGm())) if table.actor.manages_server else None
        return Card(karma_pool(table), "Only a GM can spend it.", become)

    def odds(self, table: Table, who: Who, resources: str | None) -> Card:
        return odds_card(table)

    def help(self, table: Table, *, for_gm: bool) -> Blocks:
        if for_gm:
            return [
                tip("/task start", "gives anyone a task, with a hidden Buffer if you like"),
                tip("/task crunch", "plays in rounds, and /task tick passes a minute"),
                tip("/task npc", "and /task timer bring in the opposition"),
                tip("/karma", "spends your dice on any open task"),
                tip("/task level", "levels up the party"),
            ]
        return [
            tip("/task start", "rolls your Time, which must end up no higher than the Buffer"),
            tip("/task use", "takes a d6 off it, for an item, something nearby, stamina or a risk"),
            tip("/task aid", "and /task encumber do that to someone else's Time or Buffer"),
            tip("/task resolve", "settles it, and /task quality says how well it went"),
            tip("/task rest", "and /sleep bring back stamina"),
        ]
