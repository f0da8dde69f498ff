"""How a game looks. A game subclasses this, and overrides what it has of its own."""

from typing import Any

from scenekeeper_rules.core.party import Who
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table

from .blocks import Blocks, Card, Form
from .gm import gm_row
from .heavy import Heavy
from .scene import scene_heading, table_row


class GameCards:
    # True if /odds can be given a list of what a character would roll.
    has_resources = False

    def scene(self, table: Table, scene: Any) -> Card:
        """The live card, as an onlooker sees it. It must fit one message.

        `scene` is the channel's innermost open one or, for the card's last edit, the outermost one once it has
        ended, and then the controls are taken off.
        """
        return Card(scene_heading(scene), table_row())

    def scene_form(self, table: Table, scene: Any) -> Form | None:
        """What to ask the GM who has just started this scene. The scene stands even if the form is dismissed."""
        return None

    def gm_panel(self, table: Table) -> Card:
        """Behind the card's GM button. The user is a GM, and there may be no open scene."""
        return Card(gm_row(table))

    def sheet_controls(self, table: Table, character: Any) -> Blocks:
        """The sheet's own buttons, for a user who may act for the character. They have 20 components."""
        return None

    def karma(self, table: Table) -> Card:
        raise table.game.not_played("karma")

    def odds(self, table: Table, who: Who, resources: str | None) -> Card | Heavy:
        """What /odds shows without an expression. `resources` comes only to a game that `has_resources`."""
        raise Refusal("Give /odds an expression, such as 2d6+1.")

    def help(self, table: Table, *, for_gm: bool) -> Blocks:
        """A few lines on the game's own commands, for a player or for a GM."""
        return None
