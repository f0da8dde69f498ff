import pytest

from scenekeeper.cogs.redage.demo import lay_table
from scenekeeper_rules.redage.characters.sheet import Sheet


@pytest.fixture
def system():
    return "redage"


@pytest.fixture
async def fight(table):
    """The demo's table: Ana plays Kara, Bo Ossin and Cy Vesh, against two raiders (DC 12) and a malison."""
    await lay_table(table.stage)
    return table


@pytest.fixture
def sheet(table):
    return lambda name: table.gm.look(lambda seen: seen.first(Sheet, name=name))
