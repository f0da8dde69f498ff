"""UBS's part of the shared cards."""

from scenekeeper_rules.core.party import Who
from scenekeeper_rules.core.scene import Scene
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.ubs.characters.sheet import Sheet
from scenekeeper_rules.ubs.contests.showdown import ContestShown
from scenekeeper_rules.ubs.lore import lore_topics
from scenekeeper_rules.ubs.rolls.checks import Checked

from ....ui.blocks import Blocks, Card
from ...help.cards import tip
from ...scenes.cards.game import GameCards
from .gm import gm_card
from .odds import scene_odds_card
from .scene import scene_card
from .sheet import sheet_controls


class UbsCards(GameCards):
    listed_events = (Checked, ContestShown)

    def scene(self, table: Table, scene: Scene) -> Card:
        return scene_card(table, scene)

    def gm_panel(self, table: Table) -> Card:
        return gm_card(table)

    def sheet_controls(self, table: Table, character: Sheet) -> Blocks:
        return sheet_controls(table, character)

    def odds(self, table: Table, who: Who, resources: str | None) -> Card:
        return scene_odds_card(table, who)

    def help(self, table: Table, *, for_gm: bool) -> Blocks:
        if for_gm:
            return [
                tip("/ubs npc", "adds opponents with 1, 3 or 5 wounds"),
                tip("/ubs call", "asks for a check; /ubs fault, for a roll-under fault"),
                tip("/ubs hit", "and /ubs heal work on anyone"),
            ]
        return [
            tip("/ubs check", "rolls a d20 under a stat; a skill gives advantage"),
            tip("/ubs versus", "is a contest or an attack: the highest roll under its stat wins"),
            tip("/ubs hit", "marks your wound, and /ubs heal mends anyone's"),
            tip("/ubs lore", "tells of the setting") if lore_topics(table) else None,
        ]
