import pytest

from scenekeeper_rules.core.moves import characters, sheets


@pytest.fixture
def system():
    return "uune"


@pytest.fixture
async def party(table):
    """Ana plays Mira and Bo plays Bram, each with 100 money."""
    for seat, name in ((table.ana, "Mira"), (table.bo, "Bram")):
        await seat.play(lambda t, name=name: (characters.create(t, name), sheets.set_field(t, None, "money", "100")))
    return table
