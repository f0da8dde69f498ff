import re

import pytest
from markdown_it import MarkdownIt

from scenekeeper_rules.core.events import Narrated
from scenekeeper_rules.core.scene import scene_id_here
from scenekeeper_rules.story.log import GmNote, write_note
from tests.support.places import delete, private_channel
from tests.support.recaps import journal_of, story_in, tells


async def test_a_recap_tells_the_story_and_everyones_luck(scene):
    for faces in ("6", "5", "1"):
        scene.rig(faces)
        await scene.ana.slash("lantern dare")
    await scene.gm.slash("undo")
    scene.rig("2")
    await scene.gm.slash("lantern dare", character="Osk")
    await scene.gm.slash("note", text="The rope is <cut> & frayed")
    await scene.gm.slash("scene end", outcome="failure")
    recap = await scene.cy.slash("recap")
    assert tells(recap.private, "Down the well", "The rope is <cut> & frayed", "Failure: Down the well")
    assert "expected" not in recap.text
    luck = await scene.cy.click("Luck", recap)
    assert "Ana: 2d6 made 11 against 7 expected, lucky" in luck.private
    assert "Bo: 1d6 made 2 against 3.5 expected, unlucky" in luck.private
    assert "## Down the well" in await journal_of(recap)
    assert r"\<cut> \& frayed" in await journal_of(recap)


async def test_each_recap_starts_where_that_users_last_ended(scene):
    await scene.gm.slash("note", text="First")
    await scene.ana.slash("recap")
    again = (await scene.ana.slash("recap")).text
    assert "First" in again
    assert "here it is again" in again
    await scene.gm.slash("note", text="Second")
    later = (await scene.ana.slash("recap")).text
    assert "Second" in later
    assert "First" not in later
    assert "First" in (await scene.bo.slash("recap")).text
    assert "First" in (await scene.ana.slash("recap", everything=True)).text
    assert "Note: Second" in (await scene.gm.slash("undo")).public
    assert story_in(await journal_of(await scene.cy.slash("recap")), "First", "Second") == ["First"]


async def test_a_recap_over_chosen_scenes(party):
    for goal in ("One", "Two", "Three", "Four"):
        await party.gm.slash("scene start", goal=goal)
        await party.gm.slash("scene end")
    text = (await party.ana.slash("recap", scene="three", through="two", public=True)).public
    assert [goal for goal in ("One", "Two", "Three", "Four") if f"Ended: {goal}" in text] == ["Two", "Three"]


async def test_a_gms_shared_recap_leaves_their_secrets_out(scene):
    assert (await scene.gm.slash("note", text="The well is alive", secret=True)).ephemeral
    assert "alive" in (await scene.gm.slash("recap")).private
    shared = await scene.gm.click("Share")
    assert "Down the well" in shared.public
    assert "alive" not in shared.public + await journal_of(shared)
    assert "alive" not in await journal_of(await scene.ana.slash("recap"))


async def test_scenes_played_side_by_side_are_told_apart(scene):
    elsewhere = scene.gm.at(scene.guild.create_text_channel("elsewhere"))
    await elsewhere.slash("scene start", goal="Up the tower")
    await scene.gm.slash("note", text="The rope frays")
    await elsewhere.slash("note", text="The bell tolls")
    told = (await scene.ana.slash("recap")).private
    assert tells(told, "Down the well", "The rope frays", "Up the tower", "The bell tolls")


async def test_what_follows_a_scenes_end_is_told_between_scenes(scene):
    await scene.gm.slash("scene end", outcome="success")
    await scene.gm.slash("note", text="A week passes")
    recap = await scene.ana.slash("recap")
    assert tells(recap.private, "Success: Down the well\nBetween scenes", "A week passes")
    assert "A week passes" in (await journal_of(recap)).split("## Between scenes")[-1].split("##")[0]


async def test_the_end_of_a_scene_offers_its_recap_in_private(table):
    await table.gm.slash("scene start", goal="Down the well")
    await table.gm.slash("note", text="The rope frays")
    await table.gm.slash("note", text="It was cut", secret=True)
    ended = await table.gm.slash("scene end")
    await table.gm.slash("scene start", goal="Up again")
    recap = await table.ana.click("Recap", on=ended)
    assert not recap.public
    assert "The rope frays" in recap.private
    assert "It was cut" not in recap.private
    assert "Up again" not in recap.private
    assert "It was cut" in (await table.gm.click("Recap", on=ended)).private


async def test_what_happens_outside_any_scene_is_not_filed_under_another_channels(party):
    await party.gm.at(party.guild.create_text_channel("elsewhere")).slash("scene start", goal="Up the tower")
    await party.gm.slash("note", text="The rope frays")
    assert tells((await party.ana.slash("recap")).text, "Up the tower\nBetween scenes", "The rope frays")


async def test_a_superseded_event_leaves_the_recap_until_that_is_undone(scene):
    (wrong,) = (await scene.gm.play(lambda table: write_note(table, "The well is dry"))).events

    def correct(table):
        table.emit(GmNote(text="The well is full", scene=wrong.scene, supersedes=(wrong.ref,)))

    await scene.gm.play(correct)
    recap = await scene.ana.slash("recap", everything=True)
    assert "dry" not in recap.text + await journal_of(recap)
    assert "full" in recap.text
    assert "~~Note: The well is dry~~" in (await scene.ana.slash("log")).text
    await scene.gm.slash("undo")
    assert "The well is dry" in (await scene.ana.slash("recap", everything=True)).text


async def test_whoever_undoes_a_secret_is_told_in_private_what_went(scene):
    await scene.gm.slash("note", text="The well is alive", secret=True)
    undone = await scene.gm.slash("undo")
    assert "alive" in undone.private
    assert "Undone" in undone.public
    assert "alive" not in undone.public + (await scene.ana.slash("log")).text


async def test_a_scene_that_was_ended_from_another_channel_is_told_to_its_end(scene):
    lobby = scene.guild.create_text_channel("lobby")
    await scene.gm.at(lobby).slash("note", text="Unrelated")
    await scene.gm.at(lobby).slash("scene end", scene="Down the well", outcome="failure")
    recap = await scene.ana.slash("recap", scene="Down the well")
    for told in (recap, await scene.ana.click("Share", recap), await scene.ana.slash("log", scene="Down the well")):
        assert "Failure: Down the well" in told.text
        assert "Unrelated" not in told.text


async def test_a_scene_that_has_moved_is_told_from_its_start_to_those_who_could_look_there(party):
    room = await private_channel(party, party.ana)
    await party.gm.at(room).slash("scene start", goal="The vault")
    await party.gm.at(room).slash("note", text="Before")
    await delete(party, room)
    await party.gm.click("Bring here", await party.gm.slash("campaign list"))
    await party.gm.slash("note", text="After")
    whole, part = [(await seat.slash("recap", scene="The vault")).text for seat in (party.gm, party.bo)]
    assert tells(whole, "Before", "After")
    assert "After" in part
    assert "Before" not in part


def say(table, speaker, text):
    table.emit(Narrated(speaker=speaker, text=text, scene=scene_id_here(table)))


async def test_prose_is_told_whole_with_its_formatting_and_without_quotes(scene):
    said = "She said “run”, *softly*.\n\nThen ||the lamp went out||."
    await scene.ana.play(lambda table: say(table, "Mira", said))
    recap = await scene.bo.slash("recap")
    as_told = "**Mira**\n> She said “run”, *softly*.\n> \n> Then ||the lamp went out||."
    assert as_told in await journal_of(recap)
    assert as_told in "\n".join(part["content"] for part in recap.messages[0].parts(10))


async def test_a_long_story_keeps_every_scene_and_is_cut_only_between_words(party):
    words = [f"word{number:03}" for number in range(400)]
    for goal in ("First", "Second", "Third", "Fourth"):
        await party.gm.slash("scene start", goal=goal)
        for _ in range(3):
            await party.ana.play(lambda table: say(table, "Mira", " ".join(words)))
        await party.gm.slash("scene end", outcome="success")
    recap = await party.bo.slash("recap")
    assert len(recap.messages) == 1
    assert tells(recap.text, "Success: First", "Success: Second", "Success: Third", "Success: Fourth")
    cut_at = re.findall(r"(\w+)…", recap.text)
    assert len(cut_at) == 12
    assert set(cut_at) <= set(words)
    assert (await journal_of(recap)).count(" ".join(words)) == 12


async def test_prose_is_no_html_or_picture_in_the_markdown_file(scene):
    await scene.ana.play(
        lambda table: say(table, "Mira", "\\\\<script>x</script> ![a](https://example.com/a.png) &lt;")
    )
    html = MarkdownIt().render(await journal_of(await scene.bo.slash("recap")))
    assert "&lt;script&gt;x&lt;/script&gt;" in html
    assert "&amp;lt;" in html
    assert "<img" not in html


@pytest.mark.parametrize("system", ["uune"])
async def test_luck_leaves_out_the_gms_tables_and_counts_free_rolls(table):
    await table.gm.slash("gm npc")
    assert any(event.dice for event in await table.gm.look(lambda seen: seen.source.events(seen.campaign.action)))
    table.rig("3")
    await table.gm.slash("r", expression="1d4")
    luck = await table.gm.click("Luck", await table.gm.slash("recap"))
    assert re.findall(r"(\d+d\d+) made (\d+)", luck.text) == [("1d4", "3")]
