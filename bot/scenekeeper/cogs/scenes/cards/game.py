"""The cards of a game that has none of its own."""

from typing import Any

from scenekeeper_rules.core.table import Table

from ....ui.blocks import Card, Row
from ....ui.game import CardSet
from .clocks import clocks_with_buttons
from .gm import gm_row
from .overflow import in_one_message
from .scene import scene_heading, table_row


class GameCards(CardSet):
    """A plain scene card and GM's panel. A game subclasses this, and overrides what it has of its own."""

    def scene(self, table: Table, scene: Any) -> Card:
        return Card(scene_heading(scene), table_row())

    def whole_scene(self, table: Table, scene: Any) -> Card:
        card = self.scene(table, scene)
        rows = next((place for place, block in enumerate(card.blocks) if isinstance(block, Row)), len(card.blocks))
        clocks = clocks_with_buttons(table) if scene.open else None
        return Card(card.colour, card.blocks[:rows], clocks, card.blocks[rows:])

    def gm_panel(self, table: Table) -> Card:
        return Card(gm_row(table))

    def fitted_gm_panel(self, table: Table) -> Card:
        return in_one_message(self.gm_panel(table))
