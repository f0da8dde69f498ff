"""Red Age's cards, as the shared code sees them."""

from scenekeeper_rules.core.party import Who
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.redage.characters.derived import DerivedStats
from scenekeeper_rules.redage.characters.sheet import Sheet
from scenekeeper_rules.redage.combat.fights import Fight

from ....ui.blocks import Blocks, Card
from ...help.cards import tip
from ...scenes.cards.game import GameCards
from .actions import action_rows
from .gm import gm_card, npc_row
from .odds import overview_card
from .scene import scene_card


class RedAgeCards(GameCards):
    def scene(self, table: Table, scene: Fight) -> Card:
        return scene_card(table, scene)

    def gm_panel(self, table: Table) -> Card:
        return gm_card(table)

    def sheet_controls(self, table: Table, character: Sheet) -> Blocks:
        if character.is_npc:
            return npc_row(character)
        return action_rows(DerivedStats.of(table, character))

    def odds(self, table: Table, who: Who, resources: str | None) -> Card:
        return overview_card(table, who)

    def help(self, table: Table, *, for_gm: bool) -> Blocks:
        if for_gm:
            return [
                tip("/redage npc", "puts foes on the scene card"),
                tip("/redage call", "attacks a character, who defends by button"),
                tip("/redage ask", "calls for a check"),
                tip("/redage round", "resets what is once a turn; /scene end resets what is once a combat"),
                tip("/campaign set", "with turns gives fights an order, by sides or by initiative"),
                tip("/redage rest", "with the party option rests everyone"),
            ]
        return [
            tip("/redage check", "rolls d20 + a stat against a DC"),
            tip("/redage attack", "rolls to hit and deals the damage"),
            tip("/redage defend", "parries, dodges or saves"),
            tip("/redage cast", "rolls base and stress dice; Push rerolls for 1 more stress"),
            tip("/redage rest", "and /redage level come between fights"),
        ]
