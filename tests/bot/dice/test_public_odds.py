import importlib

import pytest


@pytest.mark.parametrize(
    ("system", "command", "options"),
    [
        ("uune", "odds", {"resources": "Sight"}),
        ("ubs", "odds", {}),
        ("ubs", "ubs odds", {"stat": "swift"}),
        ("redage", "odds", {}),
        ("redage", "redage odds", {"stat": "str"}),
    ],
)
async def test_odds_shown_to_the_table_are_those_of_whoever_asks(table, system, command, options):
    await importlib.import_module(f"scenekeeper.cogs.{system}.demo").lay_table(table.stage)
    own = await table.ana.slash(command, **options)
    shown = await table.ana.slash(command, **options, public=True)
    assert "%" in shown.public
    assert shown.public == own.private


@pytest.mark.parametrize("system", ["ubs", "redage"])
async def test_a_gm_shows_the_partys_odds(table, system):
    await importlib.import_module(f"scenekeeper.cogs.{system}.demo").lay_table(table.stage)
    own = await table.gm.slash("odds")
    assert "%" in own.private
    assert (await table.gm.slash("odds", public=True)).public == own.private
