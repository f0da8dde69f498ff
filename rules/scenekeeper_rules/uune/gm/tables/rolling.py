"""Rolling on the catalogue's tables by name."""

from ....core.catalogue import Catalogue
from ....core.definitions import RollTable
from ....core.dice import Dice
from ....tables.rolling import Draw


def roll_on(catalogue: Catalogue, dice: Dice, name: str) -> str:
    return Draw(catalogue.get(RollTable, name), dice, catalogue.all(RollTable)).text
