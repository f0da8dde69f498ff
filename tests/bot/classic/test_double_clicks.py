"""An open panel works after what it does not depend on has changed, and a double click acts once."""

import pytest

from scenekeeper_rules.classic.characters.sheet import Sheet
from scenekeeper_rules.classic.scenes.state import Karma, Timer
from scenekeeper_rules.classic.tasks import effort
from scenekeeper_rules.core.moves import characters, sheets
from tests.support.double_clicks import twice


async def mira(table):
    return await table.gm.look(lambda seen: seen.first(Sheet, name="Mira"))


async def karma(table):
    return await table.gm.look(lambda seen: seen.single(Karma).points)


async def batter(table):
    await table.gm.play(lambda t: sheets.add_entry(t, "Mira", "condition", "Battered"))


async def test_the_picker_outlasts_a_wound_and_anothers_aid(heist):
    picker = await heist.ana.click("Use")
    await batter(heist)
    await heist.bo.slash("task aid", target="Mira", resource="stamina")
    await twice(heist.ana, picker, "Stamina (5)")
    assert (await mira(heist)).stamina == 4


async def test_an_item_moves_one_way_after_a_wound(heist):
    menu = await heist.ana.click("More", on=await heist.ana.slash("sheet"))
    await batter(heist)
    await twice(heist.ana, menu, "Stow Robe")
    assert (await mira(heist)).entry("stowed", "Robe")


async def test_karma_is_spent_once_though_the_pool_has_grown(heist):
    await heist.gm.play(lambda table: effort.set_karma(table, 2))
    panel = await heist.gm.slash("karma")
    heist.rig("1 6")
    await heist.ana.slash("task use", resource="risk")
    await twice(heist.gm, panel, "Encumber")
    assert await karma(heist) == 2


async def test_the_first_point_of_karma_is_added_once(crew):
    _, second = await twice(crew.gm, await crew.gm.slash("karma"), "Add 1")
    assert (await karma(crew), second.public) == (1, "")


async def test_one_level_of_a_condition_is_lifted(heist):
    await batter(heist)
    await batter(heist)
    await twice(heist.gm, await heist.gm.click("GM", on=await heist.gm.slash("scene show")), "Mira: Battered 2")
    assert (await mira(heist)).condition("Battered").level == 1


async def test_a_tick_with_no_scene_passes_one_minute(crew):
    await crew.gm.slash("task timer", name="Watch", minutes=5)
    await twice(crew.gm, await crew.gm.click("Back", on=await crew.gm.slash("karma")), "Tick")
    assert await crew.gm.look(lambda table: table.first(Timer).minutes) == 4


async def test_a_tasks_consequence_is_dealt_once(crew):
    won = await crew.bo.slash("task start", goal="Trip her", difficulty=0, against="Mira")
    await crew.bo.slash("task resolve")
    for form in [await crew.gm.click("Consequence", on=won) for _ in range(2)]:
        await crew.gm.submit(form, stamina="1")
    assert (await mira(crew)).stamina == 4
    assert "Consequence" not in won.buttons


@pytest.mark.usefixtures("heist")
async def test_a_second_pass_asks_before_it_goes_on_to_another_character(table):
    await table.ana.play(lambda t: characters.toggle_loan(t, "Mira", table.bo.id, "Bo"))
    await table.gm.slash("task crunch")
    first, second = await twice(table.bo, await table.gm.slash("scene show"), "Pass")
    assert ("Bram passes" in first.public, second.public) == (True, "")
