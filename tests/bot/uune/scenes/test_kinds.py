"""How each kind of scene is opened and shown."""

import pytest

from scenekeeper_rules.uune.resources.forecast import Forecast


async def test_a_fight_from_the_panel_asks_for_its_enemies_and_keeps_a_mistyped_list(party):
    gm = party.gm
    await gm.click("GM", await gm.slash("help"))
    started = await gm.submit(await gm.click("New scene"), goal="Brawl", kind="Fight")
    assert started.messages[-1].buttons == ["Continue"]
    slip = await gm.submit(await gm.click("Continue"), enemies="3 thugs 10\nOgre")
    assert slip.refused("“Ogre” needs")
    again = await gm.click("Try again")
    assert again.form["enemies"]["value"] == "3 thugs 10\nOgre"
    await gm.submit(again, enemies="3 thugs 10\nOgre 25")
    assert "Pool 0 / 55" in (await party.card()).text


async def test_a_worked_out_fight_brings_its_enemies(party):
    gm = party.gm
    await gm.submit(await gm.slash("gm difficulty", kind="fight"), enemies="3 thugs 10")
    await gm.submit(await gm.click("Play it"), goal="Brawl")
    assert "Enemies 3 × thugs (10)" in (await party.card()).text
    await gm.submit(await gm.slash("gm difficulty", kind="fight"), enemies="Ogre 25")
    await gm.click("Use in the open scene")
    card = await party.card()
    assert "Pool 0 / 25" in card.text
    assert "Enemies Ogre (25)" in card.text


async def test_downtime_shows_what_each_pool_is_worth(party, hero):
    await party.gm.slash("character set", character="Mira", field="stamina", value="1")
    await party.gm.slash("scene start", goal="The inn", kind="downtime")
    for seat, worth in ((party.ana, "stamina 1 → 2, more at 10"), (party.bo, "stamina is full")):
        party.rig("5")
        assert worth in (await seat.slash("roll environment", name="a meal")).public
    for shown in (await party.card(), await party.gm.click("GM", await party.card())):
        assert "Mira · Pool 5\nstamina 1 → 2, more at 10\nBram · Pool 5" in shown.text
    await party.ana.click("Roll", await party.card())
    await party.ana.submit(await party.ana.click("Swap items"), item="Rope")
    assert [item.name for item in (await hero("Mira")).all("item")] == ["Rope"]
    assert "Bram rested for 5: stamina stays at 5" in (await party.gm.slash("scene end")).public


async def test_an_investigation_counts_towards_its_next_clue(party):
    await party.gm.slash("scene start", goal="Who did it?", kind="investigation")
    party.rig("6 6 1")
    rolled = await party.ana.slash("roll faculty", name="Sight")
    assert "Pool 13\nnext clue in 7" in rolled.public
    assert "1 clue for the GM to tell" in (await party.card()).text
    assert "Clue 2: 7 to go" in (await party.gm.slash("odds")).private
    assert (await party.ana.click("GM: write", rolled)).refused("Only a GM")
    await party.gm.submit(await party.gm.click("GM: write", rolled), names="Almonds")
    assert "Clue 1: Almonds" in (await party.card()).text


async def test_the_panel_says_who_has_what_and_how_much_undo_takes(scene):
    await scene.gm.slash("wound", character="Bram", count=2)
    scene.rig("1 2")
    await scene.ana.slash("roll many", names="Sight, Voice")
    text = (await scene.gm.click("GM", await scene.card())).text.replace("\xa0", " ")
    assert "Stamina Mira 5, Bram 5\nWounds Bram 2\nUndo" in text
    assert text.endswith("(and 1 more)")


async def test_odds_are_worked_out_by_a_worker(scene, monkeypatch):
    jobs = []

    async def run(work):
        jobs.append(work.__func__)
        return work()

    monkeypatch.setattr(scene.services.workers, "run", run)
    await scene.ana.click("Odds", await scene.ana.click("Roll", await scene.card()))
    await scene.ana.slash("odds")
    assert jobs == [Forecast.chances] * 2


@pytest.mark.parametrize("system", ["ubs", "redage"])
async def test_other_games_odds_take_a_character_but_no_resources(table):
    for seat, name in ((table.ana, "Mira"), (table.bo, "Bram")):
        await seat.slash("character create", name=name)
    odds = (await table.gm.slash("odds", character="Bram")).private
    assert ("Bram" in odds, "Mira" in odds) == (True, False)
    assert (await table.ana.slash("odds", resources="Sight")).refused("no resources to list")


async def test_the_recap_goes_back_to_a_scene_when_its_cut_away_ends(scene):
    await scene.gm.slash("scene cutaway", goal="The stair")
    await scene.gm.slash("scene end")
    await scene.gm.slash("wound", character="Bram")
    recap = (await scene.ana.slash("recap")).text
    assert recap.index("Bram takes 1 wound") < recap.index("Cut-away: The stair")
