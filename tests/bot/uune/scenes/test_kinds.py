"""How each kind of scene is opened and shown."""

import pytest

from scenekeeper_rules.uune.resources.forecast import Forecast


async def test_a_fight_from_the_panel_asks_for_its_enemies_and_keeps_a_mistyped_list(party):
    gm = party.gm
    await gm.click("GM", await gm.slash("help"))
    started = await gm.submit(await gm.click("New scene"), goal="Brawl", kind="Fight")
    assert started.messages[-1].buttons == ["Continue"]
    slip = await gm.submit(await gm.click("Continue"), enemies="3 thugs 10\n25")
    assert slip.refused("“25” needs")
    again = await gm.click("Try again")
    assert again.form["enemies"]["value"] == "3 thugs 10\n25"
    await gm.submit(again, enemies="3 thugs 10\nOgre 25")
    assert "Pool 0 / 55" in (await party.card()).text


async def test_a_worked_out_fight_brings_its_enemies(party):
    gm = party.gm
    await gm.submit(await gm.slash("gm difficulty", kind="fight"), enemies="3 thugs 10")
    await gm.submit(await gm.click("Play it"), goal="Brawl")
    assert "Enemies 3 × thugs (10 each)" in (await party.card()).text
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
    swapped = await party.ana.submit(await party.ana.click("Swap items"), item="Rope")
    assert ("Mira · Roll" in swapped.private, "Rope" in swapped.public) == (True, True)
    assert [item.name for item in (await hero("Mira")).all("item")] == ["Rope"]
    assert "Bram rested for 5: stamina stays at 5" in (await party.gm.slash("scene end")).public


async def test_an_investigation_counts_towards_its_next_clue(party):
    await party.gm.slash("scene start", goal="Who did it?", kind="investigation")
    party.rig("6 6 1")
    rolled = await party.ana.slash("roll faculty", name="Sight")
    assert "Pool 13\nnext clue in 7" in rolled.public
    assert "1 clue for the GM to tell" in (await party.card()).text
    assert "Clue 2: 7 to go" in (await party.gm.slash("odds")).private
    assert (await party.ana.click("GM: write a clue", rolled)).refused("Only a GM")
    await party.gm.submit(await party.gm.click("GM: write a clue", rolled), clues="Almonds")
    assert "Clue 1: Almonds" in (await party.card()).text
    await party.gm.click("GM", await party.card())
    await party.gm.submit(await party.gm.click("Clues"), clues="A glove\nA key")
    assert "glove" not in party.ana.screen
    party.rig("6 4 6 4 6 4 6 4")
    rolled = await party.ana.slash("roll many", names="Voice, Hearing, Savor, Robe")
    assert ("Clue 3: A key" in rolled.public, "Clue 5 is earned" in rolled.public) == (True, True)
    assert rolled.buttons.count("GM: write a clue") == 1


@pytest.mark.parametrize("hidden", [False, True])
async def test_an_ambush_asks_the_gm_for_its_difficulty(party, give, hidden):
    await give("Mira", "feature", "Ambush")
    await party.gm.slash("scene start", goal="Brawl", difficulty=30, hidden=hidden)
    opened = await party.ana.slash("use", feature="Ambush")
    assert list(opened.pings) == [party.gm.member.id]
    assert (await party.ana.click("15", opened)).refused("Only a GM")
    answered = await party.gm.click("15", opened)
    assert ("15" in opened.public + answered.public) != hidden
    assert f"Pool 0 / {'?' if hidden else 15}" in (await party.card()).text


async def test_an_ambushs_question_lapses_once_it_has_a_difficulty(scene, give):
    await give("Mira", "feature", "Ambush")
    opened = await scene.ana.slash("use", feature="Ambush")
    await scene.gm.slash("scene set", difficulty=7)
    assert opened.public.endswith("The difficulty is now 7.")
    assert "20" not in opened.buttons
    assert "Pool 0 / 7" in (await scene.card()).text


async def test_downtime_starts_with_one_button_between_scenes(party, give):
    await give("Mira", "feature", "Ambush")
    first, second = [await party.gm.click("GM", await party.gm.slash("help")) for _ in range(2)]
    await party.gm.click("Downtime", first)
    assert "out of date" in (await party.gm.click("Downtime", second)).private
    assert (await party.card()).text.startswith("Rest and recover\nDowntime")
    picker = await party.ana.click("Roll", await party.card())
    assert ("stamina is full" in picker.text, "Ambush" in picker.buttons) == (True, False)


async def test_a_treks_stop_offers_sleep_and_downtime(party):
    gm = party.gm
    await gm.slash("scene start", goal="The coast", kind="trek", difficulty=40)
    await gm.slash("scene cutaway", goal="The ford")
    assert (await party.card()).text.startswith("Travel event from “The coast”")
    await gm.slash("scene end")
    panel = await gm.click("GM", await party.card())
    assert not {"Sleep", "Downtime"} & set(panel.buttons)
    await gm.click("Stop to rest", panel)
    assert "Mira sleeps 8 hours" in (await gm.submit(await gm.click("Sleep", panel))).public
    await gm.click("Downtime", panel)
    assert (await party.card()).text.startswith("Cut-away from “The coast”, which stands at pool 0 / 40\nRest and")


async def test_a_cast_names_what_it_lets_the_caster_roll(scene, give):
    await give("Mira", "feature", "Chaos Magic", "storms 3")
    cast = await scene.ana.slash("use", feature="Chaos Magic", choice="a gale")
    assert "Mira casts a gale, and can now roll Chaos Magic." in cast.public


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
    assert recap.endswith("Ended: The stair\nGet in (continued)\n- Bram takes 1 wound: −1 on every resource.")


async def test_the_picker_names_the_scene_that_it_rolls_for(scene):
    await scene.gm.slash("scene cutaway", goal="The stair", characters="Mira")
    card = await scene.card()
    assert "The stair\nPool 0" in (await scene.ana.click("Roll", card)).text
    assert "Get in\nPool 0 / 30" in (await scene.bo.click("Roll", card)).text


async def test_the_picker_says_why_a_last_stand_leaves_nothing_to_roll(party, give):
    await give("Mira", "feature", "Undying")
    await party.gm.slash("scene start", goal="Brawl", kind="fight", difficulty=30)
    await party.gm.slash("scene end")
    assert "down to its last resource" in (await party.bo.click("Roll", await party.card())).text


async def test_a_hidden_scene_from_a_form_is_answered_by_its_card_alone(scene):
    form = await scene.gm.click("New scene", await scene.gm.slash("scene end"))
    started = await scene.gm.submit(form, goal="Out", difficulty="17", hidden="Hide it")
    assert (started.private, "Pool 0 / ?" in started.public) == ("", True)


async def test_a_fight_with_no_difficulty_is_not_offered_an_ending_by_the_pool(party):
    await party.gm.slash("scene start", goal="Hold the door", kind="fight")
    asked = await party.gm.click("End scene", await party.gm.click("GM", await party.card()))
    assert asked.buttons == ["Success", "Failure", "Abandon", "Back"]
