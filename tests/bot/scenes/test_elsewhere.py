"""Scenes, questions and NPCs can be reached from any channel, and by a new GM."""

import logging
from dataclasses import replace

import pytest

from scenekeeper.store import posts
from scenekeeper_rules.core.base_prompt import Choice
from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.moves.npcs import enrol_npcs
from scenekeeper_rules.core.party import names_in
from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.core.scene import Scene
from tests.support.lantern.rules import Bearer, Scare
from tests.support.places import delete, private_channel, thread_in


def goals(table):
    return table.gm.look(lambda seen: [scene.goal for scene in seen.find(Scene)])


@pytest.mark.parametrize("system", ["uune", "classic", "ubs", "redage"])
async def test_a_scene_in_a_deleted_thread_is_ended_from_here_and_its_card_forgotten(party, caplog):
    thread = await thread_in(party, party.channel)
    await party.gm.at(thread).slash("scene start", goal="Lost", difficulty=10)
    await delete(party, thread)
    await party.restart()
    refusal = await party.gm.slash("scene end")
    await party.gm.click("End", await party.gm.click("Other channels", refusal))
    assert "Abandoned: Lost" in (await party.gm.click("Abandon")).public
    assert await goals(party) == []
    await party.gm.slash("undo")
    assert await goals(party) == ["Lost"]
    assert await party.services.database.read(posts.last_played) == []
    assert not [r for r in caplog.records if r.levelno >= logging.WARNING and r.name.startswith("scenekeeper")]


async def test_a_scene_is_named_by_suggestion_or_by_goal_and_a_private_one_ends_in_private(scene):
    await scene.gm.at(await private_channel(scene)).slash("scene start", goal="The plot")
    hidden, here = await scene.gm.suggest("scene end", "scene")
    assert await scene.ana.suggest("scene end", "scene") == [here]
    assert "plot" not in (await scene.ana.slash("scene end", scene="plo")).text
    assert "Ended: The plot" in (await scene.gm.slash("scene end", scene=hidden)).private
    assert "plot" not in scene.ana.screen + (await scene.ana.slash("log")).text
    await scene.gm.slash("scene end", scene="down the WELL")
    assert await goals(scene) == []


async def test_an_inner_scene_is_offered_first_and_then_the_outer_can_end(party):
    thread = await thread_in(party, party.channel)
    await party.gm.at(thread).slash("scene start", goal="Outer")
    outer = await party.gm.look(lambda table: table.first(Scene))
    for goal in ("First", "Second"):
        await party.gm.play(lambda table, goal=goal: table.put(Scene(goal=goal, channel=thread.id, parent=outer.id)))
    await delete(party, thread)
    await party.gm.click("End scene", await party.gm.slash("scene end", scene="Outer"))
    await party.gm.select("another scene", "First")
    await party.gm.click("No verdict")
    assert await goals(party) == ["Outer", "Second"]
    for goal in ("Second", "Outer"):
        await party.gm.slash("scene end", scene=goal)
    assert await goals(party) == []


async def test_questions_in_a_deleted_thread_are_answered_or_withdrawn_from_here(party):
    thread = await thread_in(party, party.channel)
    for name in ("Mira", "Osk"):
        await party.gm.at(thread).slash("lantern scare", character=name)
    await delete(party, thread)
    assert "Withdraw" not in (await party.ana.click("Answer", await party.ana.slash("waiting"))).buttons
    assert "Mira chooses to stand" in (await party.ana.click("Stand")).public
    await party.gm.click("Answer", await party.gm.slash("waiting"))
    await party.gm.click("Withdraw")
    assert await party.gm.look(lambda table: table.find(Prompt)) == []


async def test_npcs_in_a_deleted_thread_are_brought_here_or_removed(scene):
    thread = await thread_in(scene, scene.channel)

    def stock(table):
        with table.at(thread.id):
            enrol_npcs(table, Bearer(name="Rat"), "Rat", 2)

    await scene.gm.play(stock)
    await delete(scene, thread)
    await scene.gm.click("Other channels", await scene.gm.click("GM"))
    assert "Rat 1 enters" in (await scene.gm.select("Bring", "Rat 1")).public
    await scene.gm.click("Other channels")
    panel = await scene.gm.select("Remove", "Rat 2")
    npcs = await scene.gm.look(lambda table: {c.name: c.channel for c in table.find(Character) if c.role == "npc"})
    assert npcs == {"Rat 1": scene.channel.id}
    assert "Other channels" not in panel.buttons


@pytest.mark.parametrize("system", ["ubs"])
async def test_when_the_only_gm_leaves_in_mid_scene_a_player_can_take_over(scene):
    await scene.gm.click("Delete my data", await scene.gm.slash("privacy delete"))
    offer, late = await scene.ana.slash("scene end"), await scene.bo.slash("scene start", goal="Anew")
    for refusal in (offer, late, await scene.cy.click("GM")):
        assert refusal.refused("secrets")
        assert refusal.buttons == ["Become GM"]
    assert "is now a GM" in (await scene.ana.click("Become GM", offer)).public
    assert (await scene.bo.click("Become GM", late)).refused("has a GM now")
    assert await scene.ana.look(lambda table: table.campaign.gms) == (scene.ana.id,)
    await scene.ana.slash("scene end")
    assert await goals(scene) == []


async def test_a_second_press_of_end_does_not_sweep_away_a_question_asked_since(scene):
    await scene.gm.click("GM")
    panel = await scene.gm.click("End scene")
    await scene.gm.slash("lantern scare", character="Mira")
    await scene.gm.play(lambda table: table.put(table.first(Prompt).but(parent=table.first(Scene).id)))
    assert "out of date" in (await scene.gm.click("Failure", panel)).text.splitlines()[-1]
    assert await goals(scene) == ["Down the well"]


async def test_a_typed_list_does_not_give_away_the_name_of_an_npc_in_a_private_channel(party):
    private = await private_channel(party)
    await party.gm.play(lambda table: table.put(Bearer(name="Assassin", role="npc", channel=private.id)))

    def typed(table):
        table.actor = replace(table.actor, places={table.channel})
        assert names_in(table, "assassin, mira") == ["assassin", "Mira"]

    await party.ana.play(typed)


async def test_a_standing_order_is_obeyed_in_the_channel_of_its_question(party):
    room = await private_channel(party, party.ana)
    await party.gm.at(room).slash("scene start", goal="Hide")

    def scare_there(table):
        mira = table.put(table.first(Bearer, name="Mira").but(orders=("always flee",)))
        flee = Choice(key="flee", label="Flee", orders=mira.orders)
        table.put(Scare(question="What now?", choices=(flee,), character=mira.id, channel=room.id))

    await party.gm.play(scare_there)
    assert "chooses to flee" in (await party.ana.slash("log")).text
    assert "flee" not in (await party.bo.slash("log")).text
