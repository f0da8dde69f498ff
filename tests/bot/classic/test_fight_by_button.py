"""A fight by its short cuts: Attack, NPCs act and Take 1 stamina."""

import pytest

from scenekeeper_rules.classic.tasks.progress import tasks_here
from scenekeeper_rules.core.moves import characters
from tests.support.messages import assert_fits


@pytest.fixture
async def brawl(crew):
    """Mira, Bram and Cade against four thugs of Defense 2, in round 1."""
    await crew.cy.play(lambda table: characters.create(table, "Cade"))
    await crew.gm.slash("task crunch")
    assert "Thug 1, Thug 2, Thug 3 and Thug 4 enter" in (await crew.gm.slash("task npc", name="4 Thug", defense=2)).text
    return crew


async def test_three_rounds_of_three_against_four_take_30_taps(brawl):
    gm, players, taps = brawl.gm, (brawl.ana, brawl.bo, brawl.cy), []

    async def tap(seat, label, dice=None):
        if dice:
            brawl.rig(dice)
        taps.append(label)
        return await seat.click(label)

    for number, player in enumerate(players, 1):
        await tap(player, "Attack")
        started = await tap(player, f"Thug {number} (Defense 2)", "4 4 1 2 3")
        assert "Time 8" in started.public
        assert "Buffer 6" in started.public
    plan = await tap(gm, "Attack")
    assert plan.text.count("NPCs act") == 1
    acted = await tap(gm, "Act as listed", "3 3 " * 4)
    assert [acted.public.count(f"Attack {name}") for name in ("Mira", "Bram", "Cade")] == [2, 1, 1]
    await tap(gm, "Tick")
    for face, npc_dice in (("3", "1 1 1 1"), ("3", "6 6 " * 4)):
        for player in players:
            await tap(player, "Use")
            await tap(player, next(label for label in player.messages[-1].buttons if "Stamina" in label), face)
        await tap(gm, "NPCs act")
        await tap(gm, "Act as listed", npc_dice)
        await tap(gm, "Tick")
    for _ in players:
        await tap(gm, "Take 1 stamina")
    assert "Thug 3 (Defense 0) · Thug 4 (Defense 1)" in (await brawl.card()).text
    assert len(taps) == 30


async def test_the_usual_choices_can_be_changed(brawl):
    gm, ana = brawl.gm, brawl.ana
    await ana.click("Attack", await brawl.card())
    await ana.select("Difficulty", "Difficulty 1")
    brawl.rig("5 1 1 1")
    assert "difficulty 1: 5" in (await ana.click("Thug 4 (Defense 2)")).public
    panel = await gm.click("GM", await brawl.card())
    await gm.click("NPCs act", panel)
    await gm.select("Thug 1", "Thug 1 passes")
    await gm.select("Thug 2", "Thug 2 acts later")
    await gm.select("Thug 3", "Thug 3 attacks Mira")
    await gm.select("Difficulty", "Difficulty 3")
    brawl.rig("1 2 3 4 5 6")
    told = (await gm.click("Act as listed")).public
    assert "Thug 1 passes" in told
    assert "Thug 3 starts a task: Attack Mira\nTime 6" in told.replace("**", "")
    assert "Yet to act: Bram, Cade and Thug 2" in (await brawl.card()).text


async def test_a_horde_fits_acts_eight_at_a_time_and_once_a_press(brawl):
    gm = brawl.gm
    await gm.slash("task npc", name="R" * 40, count=40)
    assert_fits((await brawl.ana.click("Attack")).messages[-1])
    stale, plan = await gm.click("Attack"), await gm.click("Attack")
    assert_fits(plan.messages[-1])
    acted = await gm.click("Act as listed", plan)
    assert acted.public.count("starts a task") == 8
    assert "starts a task" not in (await gm.click("Act as listed", stale)).text
    assert len(await gm.look(tasks_here)) == 8
    await gm.slash("undo")
    assert await gm.look(tasks_here) == []
