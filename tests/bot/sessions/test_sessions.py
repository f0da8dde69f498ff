import pytest

from scenekeeper_rules.journal.revealing import write_clue
from scenekeeper_rules.story.sessions import Session
from tests.support.files import SYSTEMS
from tests.support.places import delete, private_channel
from tests.support.recaps import journal_of, story_in, tells


async def sessions(table):
    found = await table.ana.look(lambda seen: seen.find(Session, open=None))
    return [(session.number, session.name, session.open) for session in found]


async def play_scene(gm, goal, outcome, note):
    await gm.slash("scene start", goal=goal)
    await gm.slash("note", text=note)
    await gm.slash("scene end", outcome=outcome)


@pytest.mark.parametrize("system", SYSTEMS)
async def test_a_session_starts_with_the_last_one_and_ends_with_its_own_recap(table):
    gm = table.gm
    await play_scene(gm, "Long ago", "success", "An old tale")
    assert "Success: Long ago" in (await gm.slash("session start", title="The gate")).public
    await play_scene(gm, "Pass the gate", "failure", "The guard laughs")
    ended = await gm.slash("session end")
    assert tells(ended.public, "Session 1: The gate", "The guard laughs", "Failure: Pass the gate")
    assert "Long ago" not in ended.text
    await table.restart()
    second = await gm.slash("session start")
    assert len(second.messages) == 1
    assert tells(second.public, "Session 2", "Previously", "The guard laughs", "Failure: Pass the gate")
    assert "Long ago" not in second.text
    assert await sessions(table) == [(1, "The gate", False), (2, "", True)]


async def test_previously_is_a_few_lines_with_the_outcomes_open_scenes_and_newest_clues(party):
    await play_scene(party.gm, "Pass the gate", "success", "Note 0.")
    await party.gm.slash("scene start", goal="Search the yard")
    for number in range(1, 20):
        await party.gm.slash("note", text=f"Note {number}.")
        await party.gm.play(lambda table, number=number: write_clue(table, f"Clue {number}."))
    told = (await party.gm.slash("session start")).public
    assert "Success: Pass the gate" in told
    assert story_in(told, *(f"Note {n}." for n in range(20))) == [f"Note {n}." for n in range(15, 20)]
    assert story_in(told, *(f"Clue {n}." for n in range(20))) == ["Clue 17.", "Clue 18.", "Clue 19."]
    assert f"Search the yard in <#{party.channel.id}>" in told


async def test_neither_end_of_a_session_tells_a_secret_or_another_channels_play(party):
    room = await private_channel(party, party.ana)
    await party.gm.slash("session start")
    await party.gm.slash("note", text="Hush: a secret", secret=True)
    await party.gm.at(room).slash("scene start", goal="Hush: a scene")
    await party.gm.at(room).slash("note", text="Hush: a note")
    await party.gm.slash("note", text="In the open")
    ended = await party.gm.slash("session end")
    for text in (ended.text, await journal_of(ended), (await party.gm.slash("session start")).text):
        assert story_in(text, "Hush", "In the open") == ["In the open"]
    assert "Hush: a note" in (await party.ana.slash("recap", session="1")).private


async def test_a_scene_that_spans_sessions_goes_on_in_the_second(scene):
    await scene.gm.slash("session start", title="Down")
    await scene.gm.slash("note", text="The rope frays")
    await scene.gm.slash("session start", title="Up")
    await scene.gm.slash("note", text="The rope snaps")
    assert await sessions(scene) == [(1, "Down", False), (2, "Up", True)]
    assert await scene.ana.suggest("recap", "session") == ["2", "1"]
    for typed in ("2", "session 2", "#2", "UP", "Session 2: Up"):
        told = (await scene.ana.slash("recap", session=typed)).private
        assert story_in(told, "Down the well (continued)", "frays", "snaps") == ["Down the well (continued)", "snaps"]
    whole = await journal_of(await scene.ana.slash("recap", everything=True))
    assert tells(whole, "## Between sessions", "## Session 1: Down", "frays", "## Session 2: Up", "snaps")


async def test_what_cannot_be_done_is_refused_in_private(party):
    refused = [
        await party.gm.slash("session end"),
        await party.gm.slash("recap", session="1"),
        await party.ana.slash("session start"),
        await party.gm.slash("session start", title="x" * 81),
    ]
    assert await sessions(party) == []
    started = await party.gm.slash("session start")
    refused += [
        await party.gm.slash("session start"),
        await party.ana.slash("session end"),
        await party.ana.click("End session", started),
        await party.gm.slash("recap", session="7"),
        await party.gm.slash("recap", session="1", everything=True),
    ]
    assert all(reply.private and not reply.public for reply in refused)
    assert await sessions(party) == [(1, "", True)]


async def test_buttons_start_and_end_one_session_each_and_undo_takes_either_back(party):
    first, stale = await party.gm.slash("scene show"), await party.gm.slash("scene show")
    started = await party.gm.click("Start session", first)
    assert "Session 1" in started.public
    assert not (await party.gm.click("Start session", stale)).public
    assert "Session 1" in (await party.gm.click("End session", started)).public
    await party.gm.slash("session start")
    assert not (await party.gm.click("End session", started)).public
    assert await sessions(party) == [(1, "", False), (2, "", True)]
    await party.gm.slash("undo")
    await party.gm.slash("undo")
    assert await sessions(party) == [(1, "", True)]


async def test_a_session_outlives_the_channel_that_it_started_in_and_keeps_its_title_there(party):
    room = await private_channel(party)
    await party.gm.at(room).slash("session start", title="Hush")
    await delete(party, room)
    await party.gm.slash("note", text="Still here")
    assert story_in((await party.gm.slash("session end")).public, "Session 1", "Hush", "Still here") == [
        "Session 1",
        "Still here",
    ]
    assert "Hush" not in (await party.ana.slash("recap", session="1")).text
    assert "Hush" in (await party.gm.slash("recap", session="1")).private
    assert "Hush" not in (await party.gm.slash("recap", session="1", public=True)).text


async def test_the_first_previously_names_the_newcomers_in_one_line(table):
    for seat, name in ((table.ana, "Mira"), (table.bo, "Osk"), (table.cy, "Pell")):
        await seat.slash("character create", name=name)
    previously = (await table.gm.slash("session start")).public
    assert "Mira, Osk and Pell join the story." in previously
    assert "joins" not in previously
