import pytest


async def panel(table):
    return await table.gm.click("GM", on=await table.card())


async def fill(table, button, **answers):
    return await table.gm.submit(await table.gm.click(button, on=await panel(table)), **answers)


async def test_karma_is_spent_by_button(heist):
    gm = heist.gm
    karma = await gm.slash("karma")
    assert (await gm.click("Aid", on=karma)).refused("no karma to spend")
    for _ in range(3):
        await gm.click("Add 1")
    await gm.click("Remove 1")
    stale = await gm.click("Karma (2)", on=await panel(heist))
    heist.rig("5")
    assert "The GM aids Mira with karma\nTime 6" in (await gm.click("Aid", on=karma)).public
    assert (await gm.click("Encumber", on=stale)).refused("out of date")
    heist.rig("4")
    assert "Time 6 · Buffer 3" in (await gm.click("Encumber", on=karma)).public
    assert "GM karma: 0 dice" in karma.private


async def test_rounds_of_crunch_time(heist):
    gm, ana = heist.gm, heist.ana
    await fill(heist, "Add NPCs", name="Guard", numbers="Defense: 3", count=2)
    began = await gm.click("Crunch Time")
    card = await heist.card()
    assert "Yet to act: Mira, Bram, Guard 1 and Guard 2" in card.text
    assert (await ana.click("Tick", on=began.messages[-1])).refused("Only a GM")
    assert "Mira passes" in (await ana.click("Pass", on=card)).public
    assert (await ana.click("Use", on=began.messages[-1])).refused("already acted")
    assert (await gm.click("Pass", on=card)).message.selects["Choose a character"] == ["Guard 1", "Guard 2", "Bram"]
    await gm.select("Choose a character", "Guard 1")
    await gm.click("More", on=card)
    await gm.select("Choose a character", "Guard 2")
    assert "Guard 2 uses a whistle" in (await gm.submit(await gm.click("Ability"), name="a whistle")).public
    assert "Yet to act: Bram\n" in card.text
    assert "Time 10 · Buffer 6" in (await gm.click("Tick", on=began.messages[-1])).public
    assert (await gm.click("Tick", on=began.messages[-1])).refused("already passed")
    await gm.click("End Crunch Time", on=await panel(heist))
    assert "Crunch Time" not in card.text


async def test_the_gm_acts_for_an_npc(heist):
    gm, card = heist.gm, await heist.card()
    await fill(heist, "Add NPCs", name="Guard")
    await gm.click("Encumber", on=await gm.click("More", on=card))
    await gm.select("Choose a character", "Bram")
    await gm.click("Someone else")
    await gm.select("Choose a character", "Guard")
    heist.rig("2")
    assert "Guard encumbers Mira" in (await gm.click("Stamina (5)")).public
    await gm.click("New task", on=card)
    form = await gm.click("Guard")
    won = (await gm.submit(form, goal="Seize him", difficulty="Difficulty 0", buffer="Against Bram")).messages[-1]
    await gm.click("Resolve", on=card)
    await gm.select("Choose a character", "Guard")
    assert (await heist.bo.click("Consequence", on=won)).refused("Only a GM")
    dealt = await gm.submit(await gm.click("Consequence", on=won), condition="Held", stamina="2")
    assert "Bram is Held by Guard" in dealt.public
    assert "stamina from 5 to 3" in dealt.public
    await panel(heist)
    await gm.select("Lift a condition", "Bram: Held (by Guard)")
    assert not any("Break out" in message.buttons for message in heist.bo.messages)


async def test_one_blow_can_take_the_last_stamina_and_be_fatal(heist):
    assert (await fill(heist, "Consequence", character="Mira")).refused("Choose a condition")
    assert (await fill(heist, "Consequence", character="Mira", condition="Fatal wound", stamina="4")).refused(
        "1 stamina"
    )
    assert (
        "Forfeit" in (await fill(heist, "Consequence", character="Mira", condition="Fatal wound", stamina="5")).public
    )
    assert "Conditions Mira: Fatal wound" in (await heist.card()).text


async def test_timers_and_skipping_ahead(heist):
    assert not (await fill(heist, "Timer", name="Bomb", minutes=2)).public
    await fill(heist, "Timer", name="Dawn", minutes=30, hidden="Everyone")
    skipped = await fill(heist, "Skip ahead", minutes=2)
    assert "“Bomb” has run out" in skipped.private
    assert "Timers Dawn 28 min" in (await heist.card()).text
    await heist.gm.select("Stop a timer", "Dawn")
    assert "Timers" not in (await heist.card()).text
    assert "Bomb" not in heist.ana.screen


async def test_setting_a_tasks_numbers(heist):
    await panel(heist)
    await heist.gm.submit(await heist.gm.select("Set a task", "Mira"), time=20, hidden="Only GMs")
    assert "Time 20 · Buffer hidden" in (await heist.card()).text
    await heist.gm.submit(await heist.gm.select("Set a task", "Mira"), buffer=25, hidden="Everyone")
    assert "Buffer 25\nOn time" in (await heist.card()).text


async def test_the_party_between_tasks(heist):
    assert "Nearby: Cart and Fog" in (await fill(heist, "Nearby", names="Cart, Fog")).public
    assert (await fill(heist, "Rest the party", hours=2)).public.count("rests for 2 hours") == 2
    assert (await fill(heist, "Level up")).public.count("reaches level 2") == 2
    await heist.gm.click("End scene", on=await panel(heist))
    assert "Mira · Pick the lock: Failure" in (await heist.gm.click("Resolve each task")).public
    assert "Ended\nFailure: Mira · Pick the lock" in heist.ana.screen


@pytest.mark.parametrize(
    ("button", "answers"), [("Skip ahead", {"minutes": "soon"}), ("Add NPCs", {"name": "X", "count": "2.5"})]
)
async def test_a_form_refuses_what_is_no_number(heist, button, answers):
    assert (await fill(heist, button, **answers)).refused("whole number")


async def test_a_former_gms_panel_does_nothing(heist):
    old = await panel(heist)
    await heist.gm.slash("campaign gm", member=heist.cy)
    await heist.cy.slash("campaign gm", member=heist.gm, remove=True)
    for label in set(old.buttons) - {"New task", "Luck", "Undo"}:
        assert (await heist.gm.click(label, on=old)).refused("Only a GM"), label


async def test_one_press_passes_for_every_npc_yet_to_act(heist):
    gm = heist.gm
    await fill(heist, "Add NPCs", name="Guard", numbers="Defense: 3", count=3)
    await gm.click("Crunch Time")
    card = await heist.card()
    assert "NPCs pass" not in (await heist.ana.click("More", on=card)).buttons
    asked = await gm.click("Pass", on=card)
    await gm.click("Pass", on=card)
    await gm.select("Choose a character", "Guard 2")
    assert (await gm.click("NPCs pass", on=await panel(heist))).public == "Guard 1 and Guard 3 pass this round."
    assert "Yet to act: Mira and Bram\n" in (await heist.card()).text
    assert "NPCs pass" not in (await heist.card()).buttons
    assert (await gm.click("NPCs pass", on=asked)).refused("No NPC is left")
