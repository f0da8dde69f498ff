"""Nobody is left at a dead end, and nobody is kept waiting."""

import pytest


@pytest.mark.parametrize(("button", "used"), [("Use Robe", "Robe"), ("No, it's new", "rope")])
async def test_a_near_miss_keeps_the_commands_dice_and_narration(heist, button, used):
    await heist.gm.slash("campaign set", setting="table-dice", value="on")
    asked = await heist.ana.slash("task use", resource="rope", skill="Locks", dice="3", say="Steady now. " * 20)
    told = (await heist.ana.click(button, on=asked)).public
    assert f"Mira uses {used}" in told
    assert "Time 7" in told
    assert "Steady now." in told


async def test_a_near_miss_without_dice_still_asks_for_the_faces(heist):
    await heist.gm.slash("campaign set", setting="table-dice", value="on")
    asked = await heist.ana.slash("task use", resource="rope", say="Steady now.")
    told = (await heist.ana.submit(await heist.ana.click("Use Robe", on=asked), faces="2")).public
    assert "Time 9" in told
    assert "Steady now." in told


async def test_a_refusal_offers_the_way_on(heist):
    idle = await heist.bo.click("Use")
    assert idle.refused("no open task")
    assert "goal" in (await heist.bo.click("New task", on=idle)).form
    assert not (await heist.ana.slash("task aid", target="Bram", resource="risk")).buttons
    busy = await heist.ana.slash("task start", goal="Run", difficulty=0)
    assert busy.buttons == ["Resolve", "Forfeit task"]
    await heist.gm.slash("task crunch")
    timed = await heist.ana.slash("task resolve")
    assert timed.buttons == ["Forfeit task"]
    assert "Mira · Pick the lock: Forfeit" in (await heist.ana.click("Forfeit task", on=timed)).public


async def test_standing_orders_answer_held(crew):
    async def hold():
        return await crew.gm.slash("character add", character="Mira", kind="condition", name="Held", detail="Bram")

    await crew.ana.slash("character orders", order="Never Break Out")
    stayed = await hold()
    assert "stays put" in stayed.public
    assert not stayed.pings
    await crew.gm.slash("undo")

    await crew.ana.select("standing orders", "always break out", on=await crew.ana.slash("character orders"))
    crew.rig("4")
    struggling = await hold()
    assert "Break free of Bram" in struggling.public
    assert "Time 4" in struggling.public
    assert not struggling.pings
    await crew.gm.slash("undo")

    await crew.ana.slash("task start", goal="Listen", difficulty=0)
    asked = await hold()
    assert asked.pings == {crew.ana.id}
    assert "Forfeit task and break out" in asked.buttons


async def test_joining_a_hidden_buffer_pings_nobody(crew):
    await crew.gm.slash("task start", character="Mira", goal="Sneak", difficulty=0, minutes=47, hidden=True)
    joined = await crew.bo.slash("task start", goal="Follow", difficulty=0, share="Mira")
    assert "Buffer hidden" in joined.public
    assert not joined.pings
    assert (await crew.gm.slash("odds")).text.count("Buffer 47") == 2


async def test_a_player_sees_the_karma_pool_without_its_buttons(heist):
    shown = await heist.ana.slash("karma")
    assert "GM karma: 0 dice" in shown.text
    assert not shown.buttons


async def test_resolve_warns_of_a_failure_that_the_table_can_see_coming(heist):
    warned = await heist.ana.click("Resolve", on=await heist.card())
    assert warned.refused("4 minutes over its Buffer")
    assert "Stamina (5)" in (await heist.ana.click("Use", on=warned)).buttons
    await heist.gm.slash("task set", character="Mira", hidden=True)
    assert "Pick the lock: Failure" in (await heist.ana.click("Resolve", on=await heist.card())).public


async def test_an_obstacle_waits_on_the_card_and_is_one_question(heist):
    await heist.gm.slash("task npc", name="Guard")
    heist.rig("1 3")
    assert "Mira takes a risk" in (await heist.ana.slash("task use", resource="risk")).public
    card = await heist.card()
    assert "Waiting\nWho meets the obstacle" in card.text
    asked = await heist.gm.click("Answer", on=await heist.gm.click("Answer", on=card))
    told = await heist.gm.select("give a condition", "Guard: Stunned", on=asked)
    assert "Guard gains the condition Stunned" in told.public
    assert "Waiting" not in (await heist.card()).text


async def test_the_last_action_of_a_round_offers_the_tick(heist):
    await heist.gm.slash("task crunch")
    assert "Everyone" not in (await heist.bo.slash("task pass")).public
    heist.rig("1")
    last = await heist.ana.slash("task use", resource="stamina")
    assert "Everyone has acted in round 1" in last.public
    assert "Stamina Mira 4 · Bram 5" in (await heist.card()).text
    assert "round 2 begins" in (await heist.gm.click("Tick", on=last)).public


async def test_a_task_that_one_resource_cannot_save_says_how_many_could(heist):
    await heist.gm.slash("task set", character="Mira", time=22)
    # With Locks 1 a resource takes 7 at best.
    assert "15 minutes over. It takes 3 resources or more" in (await heist.card()).text


async def test_break_out_is_not_offered_to_someone_who_is_at_it(crew):
    await crew.gm.slash("character add", character="Mira", kind="condition", name="Held", detail="Bram")
    more = await crew.ana.click("More", on=await crew.ana.slash("sheet"))
    await crew.ana.click("Break out", on=more)
    assert "Forfeit task" in more.buttons
    assert "Break out" not in more.buttons
