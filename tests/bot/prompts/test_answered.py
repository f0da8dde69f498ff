"""A message that asked a question says what became of it."""

import pytest

from scenekeeper.cogs.redage import demo as redage
from scenekeeper.cogs.ubs import demo as ubs
from scenekeeper.ui.replies import told
from scenekeeper_rules.core.base_prompt import Closing
from scenekeeper_rules.core.prompts import Prompt
from tests.support.lantern.rules import scare
from tests.support.messages import assert_fits

QUESTION = "Something moves behind Mira."


async def by_button(party):
    await party.ana.click("Stand")


async def from_the_list(party):
    await party.ana.click("Answer", await party.ana.slash("waiting"))
    assert "Answered: Flee" in (await party.ana.click("Flee")).private


async def by_default_from_the_list(party):
    await party.gm.click("Answer for them", await party.gm.slash("waiting"))


async def withdrawn(party):
    await party.gm.click("Answer", await party.gm.slash("waiting"))
    assert "withdraws a question for Mira" in (await party.gm.click("Withdraw")).public


async def retired(party):
    await party.ana.slash("character retire")


@pytest.mark.parametrize(
    ("close", "fate"),
    [
        (by_button, "Answered: Stand"),
        (from_the_list, "Answered: Flee"),
        (by_default_from_the_list, "Answered: Flee"),
        (withdrawn, "Withdrawn."),
        (retired, "Lapsed unanswered."),
    ],
)
async def test_a_question_says_how_it_was_closed_and_undo_asks_it_again(party, close, fate):
    asked = await party.gm.slash("lantern scare", character="Mira")
    await close(party)
    assert (asked.text, asked.buttons) == (f"{QUESTION}\n{fate}", [])
    again = await party.gm.slash("undo")
    assert asked.text == f"{QUESTION}\nAsked again further down."
    assert f"Waiting on <@{party.ana.id}>" in again.public
    await party.ana.click("Stand", again)
    assert again.public.startswith("Undone by")
    assert again.public.endswith(f"{QUESTION}\nAnswered: Stand")


async def test_a_question_that_is_undone_stops_waiting(party):
    asked = await party.gm.slash("lantern scare", character="Mira")
    await party.gm.slash("undo")
    assert (asked.text, asked.buttons) == ("This question was undone.", [])


async def test_a_question_closed_without_saying_how_is_no_longer_waiting(party):
    await party.gm.play(lambda table: scare(table, "Mira"))
    prompt = await party.gm.look(lambda table: table.first(Prompt))
    (slot,) = told([prompt.but(open=False)]).blocks
    assert slot.blocks == (QUESTION, "-# No longer waiting.")


async def test_a_secret_question_is_answered_in_private_only(party):
    await party.gm.slash("lantern scare", character="Mira", secret=True)
    stub = party.bo.screen
    read = await party.ana.click("Read")
    await party.ana.click("Stand", read)
    assert "Answered: Stand" in read.private
    assert "Waiting on" not in read.private
    assert party.bo.screen.startswith(stub)
    assert "Stand" not in party.bo.screen


async def test_a_question_is_answered_after_a_restart_and_without_reading_history(party):
    asked = await party.gm.slash("lantern scare", character="Mira")
    await party.restart()
    channel = party.env.bot.get_channel(party.channel.id)
    await channel.set_permissions(channel.guild.me, read_message_history=False)
    await party.ana.click("Stand")
    assert asked.text == f"{QUESTION}\nAnswered: Stand"


@pytest.mark.parametrize("system", ["redage"])
async def test_each_of_several_questions_in_one_message_is_closed_alone(table):
    await redage.lay_table(table.stage)
    called = await table.gm.slash("redage call", target="Everyone", source="Raider 1")
    assert called.text.count("Waiting on") == 3
    table.rig("20")
    await table.ana.click("Parry +6 · 75%", called)
    assert "Kara · Parry against Raider 1's melee attack: 26, Success" in called.text
    assert [f"<@{seat.id}>" in called.text for seat in (table.ana, table.bo, table.cy)] == [False, True, True]
    table.rig("20")
    await table.cy.slash("redage defend", defense="dodge")
    assert "Vesh · Dodge against Raider 1's melee attack: 22, Success" in called.text
    await table.gm.slash("scene end")
    assert "Waiting on" not in called.text
    assert called.text.count("Lapsed unanswered.") == 1
    assert not [label for label in called.buttons if label.startswith(("Parry", "Dodge"))]
    assert_fits(*called.messages)


@pytest.mark.parametrize("system", ["ubs"])
async def test_an_answer_that_is_kept_secret_is_not_named(table):
    await ubs.lay_table(table.stage)
    opened = await table.ana.slash("ubs versus", stat="wyrd", opponent="Brunhild, Ossian", attack=False)
    await table.gm.play(lambda seen: seen.put(seen.find(Prompt)[-1].but(default=None)))
    pick = await table.gm.look(lambda seen: seen.first(Prompt))
    await table.gm.click("Answer for them", await table.gm.slash("waiting"))
    assert (await table.gm.look(lambda seen: seen.get(Prompt, pick.id))).closing == Closing(how="answered")
    assert "Brunhild is ready." in opened.public
    assert "Answered:" not in opened.public


async def test_a_question_answered_from_the_list_can_no_longer_be_withdrawn(party):
    await party.gm.slash("lantern scare", character="Mira")
    opened = await party.gm.click("Answer", await party.gm.slash("waiting"))
    assert "Withdraw" in opened.buttons
    await party.gm.click("Flee", opened)
    assert ("Answered: Flee" in opened.text, opened.buttons) == (True, [])
