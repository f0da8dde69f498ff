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
