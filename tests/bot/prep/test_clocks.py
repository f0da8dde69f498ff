import pytest

from scenekeeper_rules.prep.clock import Clock
from tests.support.files import SYSTEMS
from tests.support.places import private_channel, thread_in


@pytest.mark.parametrize("system", SYSTEMS)
async def test_every_open_card_follows_a_clock_until_it_is_full(scene):
    thread = await thread_in(scene, scene.channel)
    await scene.gm.at(thread).slash("scene start", goal="Meanwhile")
    assert "Alarm 0 / 2" in (await scene.gm.slash("clock", name="Alarm", size=2)).public
    assert (await scene.ana.click("GM: +1", await scene.card())).refused("Only a GM")
    await scene.gm.click("GM: +1", await scene.card())
    assert ["Alarm 1 / 2" in (await scene.card(place)).text for place in (scene.channel, thread)] == [True, True]
    assert "full" in (await scene.gm.slash("clock", name="Alarm")).public
    assert "Alarm" not in (await scene.card(thread)).text
    await scene.gm.slash("undo")
    assert "Alarm 1 / 2" in (await scene.card(thread)).text


async def test_a_hidden_clock_is_ticked_on_the_gms_panel_and_reaches_no_player(scene):
    assert (await scene.gm.slash("clock", name="Doom", size=2, hidden=True)).ephemeral
    await scene.gm.click("GM")
    before = len(scene.gm.messages)
    assert "Undo takes back: Doom 1 / 2" in (await scene.gm.select("Tick a clock", "Doom 0 / 2")).private
    assert len(scene.gm.messages) == before
    assert "full" in (await scene.gm.select("Tick a clock", "Doom 1 / 2")).private
    assert (await scene.gm.suggest("clock", "name"), await scene.ana.suggest("clock", "name")) == (["Doom"], [])
    await scene.ana.slash("log"), await scene.ana.slash("recap")
    assert "Doom" not in scene.ana.screen


async def test_a_clock_of_a_private_channel_stays_there_until_it_moves_in_the_open(scene):
    room = await private_channel(scene, scene.ana)
    await scene.gm.at(room).slash("clock", name="Poison")
    assert "Poison" not in scene.bo.screen
    await scene.gm.slash("clock", name="Poison")
    await scene.gm.at(room).slash("clock", name="Poison")
    assert "Poison 2 / 6" in (await scene.card()).text


async def test_a_clock_is_set_up_in_prep_and_shows_only_once_started(scene):
    gm = scene.gm
    await gm.click("Clocks", await gm.click("Prep", await gm.click("GM")))
    assert (await gm.submit(await gm.click("New clock"), name="Tide", size="0")).refused("from 1 to 100")
    await gm.submit(await gm.click("New clock"), name="Tide", size="4")
    await gm.select("Open a clock", "Tide 0 / 4")
    panel = await gm.submit(await gm.click("Edit"), name="Flood")
    assert "Flood" not in scene.ana.screen
    assert "Tide" not in scene.ana.screen
    await gm.click("Start", panel)
    await gm.click("+1", panel)
    assert "Flood 1 / 4" in (await scene.card()).text
    await gm.click("Reset", panel)
    assert "Flood" not in (await scene.card()).text
    await gm.click("Delete", panel)
    assert await gm.look(lambda t: t.find(Clock)) == []
