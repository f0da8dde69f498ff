"""Rolling on the catalogue's tables by name."""

from ....core.catalogue import Catalogue
from ....core.definitions import RollTable
from ....core.dice import Dice


def roll_on(catalogue: Catalogue, dice: Dice, name: str) -> str:
    return catalogue.get(RollTable, name).roll(dice)
