import pytest

from scenekeeper_rules.core.moves import characters, sheets
from scenekeeper_rules.uune.characters.sheet import Hero


@pytest.fixture
def system():
    return "uune"


@pytest.fixture
def give(table):
    """Puts entries on a sheet unseen: `await give("Mira", "feature", "Honed", "Sight")`."""
    return lambda who, *entry: table.gm.play(lambda t: sheets.add_entry(t, who, *entry))


@pytest.fixture
def hero(table):
    return lambda name: table.gm.look(lambda t: t.first(Hero, name=name))


@pytest.fixture
async def party(table, give):
    """Ana plays Mira, who has a robe and a bond, and Bo plays Bram."""
    await table.ana.play(lambda t: characters.create(t, "Mira"))
    await table.bo.play(lambda t: characters.create(t, "Bram"))
    await give("Mira", "item", "Robe")
    await give("Mira", "bond", "Wren")
    return table


@pytest.fixture
async def scene(party):
    await party.gm.slash("scene start", goal="Get in", difficulty=30)
    return party
