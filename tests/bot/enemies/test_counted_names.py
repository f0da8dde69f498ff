"""A number in the name that a game's own command gives its NPCs."""

import pytest


@pytest.mark.parametrize(("system", "command"), [("ubs", "ubs npc"), ("classic", "task npc"), ("redage", "redage npc")])
async def test_it_is_their_count(table, command):
    assert "guard 1, guard 2 and guard 3" in (await table.gm.slash(command, name="3 guard")).public
    assert "Rat 1 and Rat 2" in (await table.gm.slash(command, name="Rat x2")).public
    assert (await table.gm.slash(command, name="3 Wolf", count=2)).refused("says 3 of them, and the count says 2")
