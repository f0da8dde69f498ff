"""The cards that shared code asks a game for."""

from abc import ABC, abstractmethod
from typing import Any

from scenekeeper_rules.core.events import Event
from scenekeeper_rules.core.party import Who
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table

from .blocks import Blocks, Button, Card, Form
from .worker_card import WorkerCard


class CardSet(ABC):
    """How one game looks. A game subclasses `GameCards`, which has a default for all of this."""

    # True if /odds can be given a list of what a character would roll.
    has_resources = False
    # The events that its scene card lists itself. While `chatter` is quiet, the latest of the others are added to it.
    listed_events: tuple[type[Event], ...] = ()

    @abstractmethod
    def scene(self, table: Table, scene: Any) -> Card:
        """The live card, as an onlooker sees it. It must fit one message.

        `scene` is the channel's innermost open one or, for the card's last edit, the outermost one once it has
        ended, and then the controls are taken off.
        """

    def whole_scene(self, table: Table, scene: Any) -> Card:
        """The game's scene card with what every game's has, which takes up to 10 more components."""
        return self.scene(table, scene)

    def scene_form(self, table: Table, scene: Any) -> Form | None:
        """What to ask the GM who has just started this scene. The scene stands even if the form is dismissed."""
        return None

    @abstractmethod
    def gm_panel(self, table: Table) -> Card:
        """The panel behind the card's GM button. The user is a GM, and there may be no open scene."""

    def fitted_gm_panel(self, table: Table) -> Card:
        """The GM's panel, with whatever does not fit one message put behind a button."""
        return self.gm_panel(table)

    def sheet_controls(self, table: Table, character: Any) -> Blocks:
        """The sheet's own buttons, for a user who may act for the character. They have 20 components."""
        return None

    def quick_start(self, table: Table | None = None) -> Button | None:
        """A button that starts play with no GM, if the game can. The welcome, which is for anyone, has no table."""
        return None

    def karma(self, table: Table) -> Card:
        raise table.game.not_played("karma")

    def odds(self, table: Table, who: Who, resources: str | None) -> Card | WorkerCard:
        """What /odds shows without an expression. `resources` comes only to a game that `has_resources`."""
        raise Refusal("Give /odds an expression, such as 2d6+1.")

    def help(self, table: Table, *, for_gm: bool) -> Blocks:
        """A few lines on the game's own commands, for a player or for a GM."""
        return None
