"""A deleted channel strands nothing, and a private one gives nothing away."""

import pytest

from scenekeeper_rules.classic.characters.sheet import Sheet
from scenekeeper_rules.classic.scenes.state import Task
from tests.support.places import delete, private_channel, thread_in

GOAL = "Poison the duke"


async def open_goals(crew):
    return await crew.gm.look(lambda table: [task.goal for task in table.find(Task)])


@pytest.mark.parametrize("command", ["task start", "task use"])
async def test_a_task_in_a_deleted_thread_is_forfeited_from_its_refusal(crew, command):
    thread = await thread_in(crew, crew.channel)
    await crew.ana.at(thread).slash("task start", goal=GOAL, difficulty=2)
    await delete(crew, thread)
    options = {"task start": {"goal": "Climb", "difficulty": 1}, "task use": {"resource": "stamina"}}[command]
    busy = await crew.ana.slash(command, **options)
    assert busy.refused(GOAL)
    assert GOAL in (await crew.ana.click("Forfeit task", on=busy)).public
    await crew.ana.slash("task start", goal="Climb", difficulty=1)
    assert await open_goals(crew) == ["Climb"]


async def test_conditions_and_npcs_outlive_a_deleted_thread(crew):
    thread = await thread_in(crew, crew.channel)
    there = crew.gm.at(thread)
    await there.slash("scene start", goal="The cellar")
    await there.slash("task npc", name="Ogre")
    await there.slash("character add", kind="condition", name="Stunned", character="Mira")
    await there.slash("character add", kind="condition", name="Held", detail="Ogre", character="Bram")
    await delete(crew, thread)
    assert (await crew.ana.slash("task start", goal="Climb", difficulty=1)).refused("/task rest")
    await crew.ana.slash("task rest", hours=1)
    await crew.ana.slash("task start", goal="Climb", difficulty=1)
    await crew.bo.slash("task escape")
    assert await open_goals(crew) == ["Climb", "Break free of Ogre"]
    assert await crew.gm.look(lambda table: table.first(Sheet, name="Ogre").channel) == crew.channel.id


async def test_a_private_task_is_named_only_to_those_who_can_look_there(crew):
    den = await private_channel(crew, crew.ana)
    await crew.ana.at(den).slash("task start", goal=GOAL, difficulty=2, minutes=30)
    assert (await crew.bo.slash("task aid", target="Mira", resource="stamina")).refused("another channel")
    await crew.ana.slash("task fetch", item="Crowbar")
    await crew.ana.slash("task rest", hours=1)
    await crew.bo.slash("sheet", character="Mira")
    assert GOAL in (await crew.ana.slash("task quality")).private
    assert GOAL in (await crew.ana.slash("task forfeit")).private
    await crew.bo.slash("log")
    assert GOAL not in crew.bo.screen
    assert await open_goals(crew) == []


async def test_a_player_can_forfeit_a_task_that_they_may_not_know_of(crew):
    den = await private_channel(crew)
    await crew.gm.at(den).slash("task start", goal=GOAL, difficulty=2, character="Mira")
    await crew.ana.slash("task quality")
    await crew.ana.click("Forfeit task", on=await crew.ana.slash("task start", goal="Climb", difficulty=1))
    await crew.ana.slash("log")
    assert GOAL not in crew.ana.screen
    assert await open_goals(crew) == []


async def test_a_private_npc_is_not_suggested_as_a_holder_nor_named_by_a_tick(crew):
    there = crew.gm.at(await private_channel(crew))
    await there.slash("task npc", name="Assassin")
    await there.slash("character add", kind="condition", name="Stunned", character="Assassin")
    await crew.ana.slash("character add", kind="condition", name="Held", detail="Asassin")
    assert "Assassin" in (await crew.gm.slash("task tick")).private
    assert "Assassin" not in crew.ana.screen


async def test_the_card_outlasts_an_npc_who_goes_into_a_private_channel(heist):
    await heist.gm.slash("task npc", name="Guard")
    await heist.gm.slash("task start", goal="Patrol", difficulty=2, character="Guard")
    await heist.gm.at(await private_channel(heist)).slash("task npc", name="Guard")
    assert "Patrol" in (await heist.ana.slash("scene show")).text


async def test_ending_a_deleted_threads_scene_lets_any_tick_wear_off_its_stun(crew):
    thread = await thread_in(crew, crew.channel)
    await crew.gm.at(thread).slash("scene start", goal="The cellar")
    await crew.gm.at(thread).slash("character add", kind="condition", name="Stunned", character="Mira")
    await delete(crew, thread)
    assert "Stunned" not in (await crew.gm.slash("task tick")).text
    await crew.gm.slash("scene end", scene="The cellar")
    assert "Mira is no longer Stunned" in (await crew.gm.slash("task tick")).public
