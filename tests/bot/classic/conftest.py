import pytest

from scenekeeper_rules.core.moves import characters, scenes, sheets
from scenekeeper_rules.core.scene import SceneRequest


@pytest.fixture
def system():
    return "classic"


def make_mira(table):
    characters.create(table, "Mira")
    for kind, name in [("skill", "Locks"), ("item", "Lockpicks"), ("item", "Robe"), ("stowed", "Crowbar")]:
        sheets.add_entry(table, None, kind, name)


def make_bram(table):
    characters.create(table, "Bram")
    sheets.add_entry(table, None, "aspect", "Iron Grip")


@pytest.fixture
async def crew(table):
    """Ana plays Mira and Bo plays Bram."""
    await table.ana.play(make_mira)
    await table.bo.play(make_bram)
    return table


@pytest.fixture
async def heist(crew):
    """Mira is picking a lock, at Time 11 and Buffer 7."""
    await crew.gm.play(lambda table: scenes.start_scene(table, SceneRequest("The vault")))
    crew.rig("6 5 4 3")
    await crew.ana.slash("task start", goal="Pick the lock", difficulty=2, severity=3)
    return crew
