import pytest

from scenekeeper_rules.enemies.writing import write_enemy


@pytest.fixture
def system():
    return "uune"


@pytest.fixture
async def brack(scene):
    """A Uune scene with Mira and Osk, and a page for Captain Brack, who is not in it."""
    abilities = ["Boathook: 1 wound", "Kick the lantern over: disadvantage on Sight", "Curse: He spits in the sea."]
    await scene.gm.play(lambda table: write_enemy(table, 0, "Captain Brack", "Difficulty: 7319", abilities, "Tall."))
    return scene
