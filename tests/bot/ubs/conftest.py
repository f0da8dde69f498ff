import pytest

from scenekeeper.cogs.ubs.demo import lay_table


@pytest.fixture
def system():
    return "ubs"


@pytest.fixture
async def dungeon(table):
    """The demo's table. Ana plays Jack Quickfoot, Bo the Ogre Brunhild and Cy the Geist Ossian.

    The Ogre Jailer (15, three wounds) and two guards (10, one wound) are in the scene.
    """
    await lay_table(table.stage)
    return table
