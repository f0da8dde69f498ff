"""What /scene start says of the options that a game has no use for."""

import pytest

from scenekeeper_rules.core.scene import Scene


@pytest.mark.parametrize("system", ["classic", "ubs", "redage"])
async def test_the_gm_alone_is_told_what_a_scene_started_without(table):
    await table.gm.slash("scene start", goal="Get in", difficulty=0, kind="fight", tags="undead")
    assert "the options difficulty, kind and tags, so they were left out" in table.gm.screen
    assert "left out" not in table.ana.screen
    assert "Get in" in table.ana.screen
    assert len(await table.gm.look(lambda view: view.find(Scene))) == 1


@pytest.mark.parametrize(("system", "options"), [("ubs", {}), ("uune", {"difficulty": 9, "tags": "undead"})])
async def test_nothing_is_said_when_all_was_used(table, options):
    await table.gm.slash("scene start", goal="Get in", **options)
    assert "left out" not in table.gm.screen
