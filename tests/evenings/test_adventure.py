"""The sample adventure, imported and run to its end in each game by buttons alone."""

from importlib import import_module

import pytest

from scenekeeper_rules.core.scene import Scene, open_scenes
from scenekeeper_rules.journal.pages import Page
from tests.support.adventures import SAMPLE
from tests.support.files import SYSTEMS
from tests.support.messages import assert_fits

SECRETS = ("sold the low fields", "poaching", "fresher ink", "Kindness works", "have not been paid")


async def goal(table):
    return await table.gm.look(lambda at: [scene.goal for scene in open_scenes(at, Scene)])


async def go_on(table, verdict, to):
    """Ends the scene and plays the next, in three taps from the GM's panel."""
    gm = table.gm
    panel = await gm.click("GM", await table.card())
    ended = await gm.click(verdict, await gm.click("End scene", panel))
    assert to not in table.ana.screen
    await gm.click("Play", ended)
    assert await goal(table) == [to]


@pytest.mark.parametrize("system", SYSTEMS)
async def test_the_bell_of_harrow_ford(table, system):
    gm, ana = table.gm, table.ana
    await import_module(f"scenekeeper.cogs.{system}.demo").lay_table(table.stage)
    await gm.slash("scene end", outcome="abandon")
    panel = await gm.click("Import", await gm.slash("prep", file=(SAMPLE.name, SAMPLE.read_bytes())))

    # Nothing is typed from here on.
    assert "Rain drums on the belfry roof" in (await gm.click("Play", panel)).public
    assert await goal(table) == ["Learn who took the bell"]
    if system == "uune":
        table.rig("5 4 5")
        await ana.select(
            "Pick resources", "Sight", "The muddy belfry stair", on=await ana.click("Roll", await table.card())
        )
    else:
        await gm.click("Give clue", await gm.click("GM", await table.card()))
    assert "lowered on a ferry rope" in ana.screen
    await go_on(table, "Success", "Get the truth from the ferrywoman")
    await go_on(table, "Success", "Cross the drowned meadow")
    await go_on(table, "Failure", "Stop the reeve at the sluice")
    card = (await table.card()).text
    assert "The river rises" in card
    assert "Reeve Corvin" in card
    panel = await gm.click("GM", await table.card())
    assert "Swing the crank" in (await gm.click("Everyone", await gm.click("Swing the crank", panel))).public
    await go_on(table, "Success", "Ring the warning")
    await gm.click("End scene", await gm.click("GM", await table.card()))
    assert "The note rolls down the valley" in (await gm.click("Success")).public

    known = set(await ana.look(lambda at: [page.name for page in at.find(Page)]))
    assert known >= {"Mother Ansa", "Pip", "Dorrit Vane", "The flood notice", "The bill of sale", "Sergeant Ibb"}
    assert "Tam Vane" not in known
    assert not [secret for secret in SECRETS if secret in ana.screen]
    assert_fits(*gm.messages)
