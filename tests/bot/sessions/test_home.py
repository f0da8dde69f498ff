import pytest

from scenekeeper_rules.prep.prepared_scene import PreparedScene
from scenekeeper_rules.prep.writing import put_scene
from tests.support.files import SYSTEMS
from tests.support.places import private_channel
from tests.support.recaps import story_in, tells


@pytest.mark.parametrize("system", SYSTEMS)
async def test_with_no_scene_open_it_says_where_play_stopped_and_what_is_open_elsewhere(table):
    await table.gm.slash("scene start", goal="Pass the gate")
    await table.gm.slash("note", text="The bar drops")
    await table.gm.slash("scene end", outcome="failure")
    yard, room = table.guild.create_text_channel("yard"), await private_channel(table, table.ana)
    await table.gm.at(yard).slash("scene start", goal="Search the yard")
    await table.gm.at(room).slash("scene start", goal="Rob the vault")
    home = await table.bo.slash("scene show")
    assert tells(home.private, "The bar drops", "Failure: Pass the gate", f"Search the yard in <#{yard.id}>")
    assert "vault" not in home.text
    assert "Rob the vault" in (await table.ana.slash("scene show")).private
    assert story_in(str(home), "Journal", "New scene", "Start session") == ["Journal"]
    assert "The bar drops" in (await table.bo.click("Recap", home)).private


async def test_a_posted_button_leads_home_once_its_scene_is_over(scene):
    rolled = await scene.gm.slash("session start")
    assert "Down the well" in (await scene.ana.click("Show scene", rolled)).public
    await scene.gm.slash("scene end", outcome="success")
    assert "Success: Down the well" in (await scene.ana.click("Show scene", rolled)).private


@pytest.mark.parametrize("system", [None])
async def test_a_new_server_is_offered_its_first_scene(table):
    assert (await table.ana.click("New scene", await table.ana.slash("scene show"))).form


async def test_a_gm_alone_is_offered_what_is_prepared_and_sees_hidden_clocks(party):
    await party.gm.play(lambda table: put_scene(table, PreparedScene(name="Cross the ford")))
    await party.gm.slash("clock", name="Alarm", size=6, by=2)
    await party.gm.slash("clock", name="Plague", size=4, by=1, hidden=True)
    things = "Alarm 2 / 6", "Plague 1 / 4", "Cross the ford"
    assert story_in((await party.ana.slash("scene show")).text, *things) == ["Alarm 2 / 6"]
    assert story_in((await party.gm.slash("session start")).text, *things) == ["Alarm 2 / 6"]
    home = await party.gm.slash("scene show")
    assert tells(home.private, *things)
    await party.gm.click("Play", home)
    assert "Cross the ford" in (await party.card()).text
