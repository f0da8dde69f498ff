"""The controls of enemies."""

from ....ui.control import Control


class OpenEnemies(Control):
    """Lists the enemy pages, with the ways to write one and to bring one in."""

    CODE = "enemies"

    page: int = 0


class WriteEnemy(Control):
    """Opens the form of an enemy's page: the one with this id, or a new one."""

    CODE = "enemies.write"

    page: int = 0
