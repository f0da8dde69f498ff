from importlib import import_module

import pytest

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.moves import characters
from scenekeeper_rules.core.party import active


@pytest.fixture
def system():
    return "ubs"


@pytest.fixture
async def demo(table, system):
    """The game's demo table, with its scene open. Each player's seat has their character's name as `hero`."""
    await import_module(f"scenekeeper.cogs.{system}.demo").lay_table(table.stage)
    for seat in (table.ana, table.bo, table.cy):
        seat.hero = await seat.look(lambda t: active(t, Character).name)
    return table


@pytest.fixture
async def party(table):
    """Ana plays Mira, and Bo plays Osk."""
    for seat, name in ((table.ana, "Mira"), (table.bo, "Osk")):
        await seat.play(lambda t, name=name: characters.create(t, name))
    return table
