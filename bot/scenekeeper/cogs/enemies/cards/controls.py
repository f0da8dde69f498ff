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
    # The fingerprint of what its form was filled with.
    seen: str = ""


class KeepEnemy(Control):
    """A select that writes a page for the chosen kind of enemy in the scene."""

    CODE = "enemies.keep"


class BringEnemy(Control):
    """Brings so many of a page's enemy into the scene, once for each time that it is `drawn`."""

    CODE = "enemies.bring"

    page: int
    count: int = 1
    drawn: int = 0
    # The page of the list that it is on, to come back to. From an enemy's own page, it leads to the GM's panel.
    listed: int | None = None


class AddNpcs(Control):
    """Opens the form that adds NPCs, who need have no page. With `page`, they are that page's."""

    CODE = "enemies.add"
    FORMER_CODES = ("classic.npc", "redage.npc", "ubs.npcs")

    page: int = 0


class OpenAbilities(Control):
    """Lists all the abilities of the enemies in the scene."""

    CODE = "enemies.abilities"

    page: int = 0


class UseAbility(Control):
    """Uses an ability of a page's enemy, or first asks on whom. On a select, the chosen values are the targets."""

    CODE = "enemies.use"

    page: int
    ability: str
    drawn: int = 0
    # A character, or 0 for everyone. None until the GM has chosen.
    target: int | None = None
    # The name of the enemy that uses it, where there are several.
    by: str = ""


class ChooseUser(Control):
    """A select of the enemy that uses an ability."""

    CODE = "enemies.user"

    page: int
    ability: str
