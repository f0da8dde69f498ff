import pytest

from scenekeeper_rules.core.moves.characters import create


@pytest.fixture
async def mira(table):
    """Ana's seat. She plays Mira, whose nerve is 3."""
    await table.ana.play(lambda t: create(t, "Mira"))
    return table.ana
