import pytest

from scenekeeper_rules.core.moves.characters import create


@pytest.fixture
async def party(table):
    """Ana plays Mira and Bo plays Osk. Cy has no character."""
    await table.ana.play(lambda t: create(t, "Mira"))
    await table.bo.play(lambda t: create(t, "Osk"))
    return table


@pytest.fixture
async def scene(party):
    await party.gm.slash("scene start", goal="Down the well")
    return party
