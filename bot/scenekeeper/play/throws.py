"""Choosing an action's dice: the bot's, or those thrown at the table."""

from scenekeeper_rules.core.dice import Dice, ThrownDice
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table

from .request import Request


class FacesNeeded(Exception):
    """A control came to its first die in a campaign that throws its own. Nothing has changed."""

    def __init__(self, sides: int, why: str, plan: str = "") -> None:
        super().__init__(plan or f"The first is a d{sides} for {why}.")


class _AskingDice(Dice):
    """Dice that stop the move at the first one, so that its player can be asked for the faces."""

    def _face(self, sides: int, why: str) -> int:
        raise FacesNeeded(sides, why, self.plan)


def choose_dice(table: Table, request: Request) -> Dice:
    if request.faces is None:
        return _AskingDice() if request.may_ask and table.settings.table_dice else table.dice
    if not request.faces.strip():
        return table.dice
    if not table.settings.table_dice:
        raise Refusal(
            "This campaign does not take dice thrown at the table. Leave out the dice option, or have a GM use "
            "/campaign set with table-dice on."
        )
    return ThrownDice.parse(request.faces)
