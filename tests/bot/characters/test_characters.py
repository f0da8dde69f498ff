import pytest

from scenekeeper_rules.core import limits
from scenekeeper_rules.core.character import Entry
from tests.support.lantern.rules import Bearer


async def test_the_builder_goes_from_a_name_to_a_finished_sheet_and_can_be_resumed(table):
    created = await table.ana.slash("character create", name="Mira")
    assert "Build Mira" in created.private
    assert created.public == "Mira joins the story."
    await table.ana.click("Choose")
    await table.ana.click("Take")
    await table.ana.select("Category", "Mind")
    built = await table.ana.submit(await table.ana.click("Take"), detail="wells")
    assert "1 of 2 done" in built.private
    await table.restart()
    assert "Still to choose: Tools" in (await table.ana.slash("sheet")).private
    await table.ana.click("Build")
    finished = await table.ana.submit(await table.ana.click("Choose", nth=1), tools="rope，chalk")
    assert "ready to play" in finished.private
    sheet = await table.ana.click("Sheet")
    assert "Climbing · Lore (wells)" in sheet.text
    assert "rope · chalk" in sheet.text
    assert table.bo.screen == "Mira joins the story."


async def test_someone_without_a_character_is_offered_one(scene):
    assert (await scene.cy.click("Dare")).refused("no character")
    await scene.cy.submit(await scene.cy.click("New character"), name="Pell")
    assert "Pell dares" in (await scene.cy.slash("lantern dare")).public


async def test_entries_are_added_levelled_and_removed(party):
    await party.ana.slash("character add", kind="Knack", name="climbing")
    assert "Climbing to level 2" in (await party.ana.slash("character add", kind="knack", name="CLIMBING ")).public
    assert (await party.ana.slash("character add", kind="knack", name="Climbng")).refused("Did you mean Climbing")
    await party.ana.slash("character remove", kind="knack", name="climbing")
    assert "Knacks\nClimbing\n" in (await party.ana.slash("sheet")).text


async def test_fields_are_set_and_moved_within_their_bounds(party):
    assert "from 3 to 5" in (await party.ana.slash("character set", field="nerve", value="+2")).public
    assert (await party.ana.slash("character set", field="nerve", value="99")).refused("more than 9")
    await party.gm.slash("campaign set", setting="self-edit", value="off")
    assert (await party.ana.slash("character set", field="nerve", value="1")).refused("Only a GM")
    assert "5 to 4" in (await party.gm.slash("character set", field="nerve", value="−1", character="Mira")).public


async def test_a_player_switches_renames_and_retires(party):
    await party.ana.slash("character create", name="Second")
    assert (await party.ana.slash("character use", name="mira")).refused("now plays Mira")
    assert (await party.ana.slash("character rename", name="ÓSK")).refused("already a character called Osk")
    await party.ana.slash("character rename", name="Myra")
    assert "Myra leaves" in (await party.ana.slash("character retire")).public
    assert "Second" in (await party.ana.slash("sheet")).text


async def test_a_loan_lets_another_player_act_until_it_ends(scene):
    assert (await scene.bo.slash("lantern dare", character="Mira")).refused("not your character")
    await scene.ana.slash("character lend", member=scene.bo)
    assert "Mira dares" in (await scene.bo.slash("lantern dare", character="Mira")).public
    assert (await scene.bo.slash("character retire", character="Mira")).refused("only lent")
    await scene.ana.slash("character lend", member=scene.bo)
    assert (await scene.bo.slash("lantern dare", character="Mira")).refused("not your character")


async def test_someone_away_leaves_the_party(scene):
    await scene.bo.slash("character away")
    assert "Osk" not in (await scene.card()).text
    assert "away" in (await scene.cy.slash("party", public=True)).public


async def test_the_party_opens_sheets_with_controls_only_for_their_players(party):
    await party.ana.slash("party")
    assert (await party.ana.select("Open a sheet", "Osk")).buttons == []
    assert (await party.ana.slash("sheet", public=True)).buttons == []
    await party.gm.slash("sheet")
    await party.gm.select("Open a sheet", "Osk")
    await party.gm.click("Play as")
    assert "Osk" in (await party.gm.slash("sheet")).text
    assert "The party" in (await party.gm.click("Party")).private


async def test_the_editor_does_by_forms_what_the_commands_do(party):
    ana = party.ana
    await ana.slash("sheet")
    await ana.click("Edit")
    await ana.submit(await ana.click("Add"), kind="tool", name="Rope")
    await ana.submit(await ana.click("Add"), kind="tool", name="Chalk")
    await ana.submit(await ana.click("Set a field"), field="oil", value="5")
    assert "Rope and 2 money" in (await ana.submit(await ana.click("Give"), to="Osk", item="Rope", money=2)).public
    assert "loses the tool Chalk" in (await ana.select("Remove", "Chalk")).public
    await ana.click("Go away")
    sheet = await ana.submit(await ana.click("Name and look"), pronouns="she/her", portrait="https://example.com/m.png")
    assert "she/her" in sheet.private
    assert "away" in sheet.private
    assert "Oil 3" in sheet.private


async def test_giving_never_goes_below_zero(party):
    assert (await party.ana.slash("give", to="Osk", money=1)).refused("has only 0")


@pytest.mark.parametrize("name", ["_Moth_", "**Ash", "Pip 🎲", "@here", "# Big", "1. a", "a\\", "||x||"])
async def test_a_name_is_shown_as_typed(table, name):
    reply = await table.ana.slash("character create", name=name)
    assert reply.public == f"{name} joins the story."
    assert reply.pings == set()


async def test_a_sheet_at_every_limit_is_paged_and_loses_nothing(party):
    entries = [Entry(kind="tool", name=f"{n:03}" + "*" * 77, detail="_" * limits.NOTE) for n in range(limits.ENTRIES)]
    await party.ana.play(lambda t: t.put(t.first(Bearer, name="Mira").adding(*entries)))
    sheet = await party.ana.slash("sheet")
    assert len(sheet.messages) == 1
    assert "000" in sheet.text
    assert "001" in (await party.ana.click("Next")).text
    assert len((await party.ana.click("Edit")).message.selects["Remove an entry"]) == 25


async def test_autocomplete_offers_what_the_user_may_use(party):
    assert await party.ana.suggest("lantern dare", "character") == ["Mira"]
    assert await party.gm.suggest("lantern dare", "character", "o") == ["Osk"]
    assert await party.ana.suggest("character add", "name", "lo", kind="knack") == ["Lore"]
    assert await party.cy.suggest("lantern dare", "knack") == []
    assert await party.gm.suggest("campaign set", "value", setting="table-dice") == ["on", "off"]
