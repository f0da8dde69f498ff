from scenekeeper_rules.story.log import GmNote, write_note
from tests.support.places import delete, private_channel


async def journal_of(reply):
    return (await reply.message.attachments[0].read()).decode()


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
    assert "Scene: Down the well\n- Note: The rope is <cut> & frayed\n- Failure: Down the well" in recap.private
    assert "Ana: 2d6 made 11 against 7 expected, lucky" in recap.private
    assert "Bo: 1d6 made 2 against 3.5 expected, unlucky" in recap.private
    assert "## Scene: Down the well" in await journal_of(recap)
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
    assert "~~Note: Second~~ (undone)" in await journal_of(await scene.cy.slash("recap"))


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
    told = "Scene: Down the well\n- Note: The rope frays\nScene: Up the tower\n- Note: The bell tolls"
    assert told in (await scene.ana.slash("recap")).private


async def test_what_follows_a_scenes_end_is_told_between_scenes(scene):
    await scene.gm.slash("scene end", outcome="success")
    await scene.gm.slash("note", text="A week passes")
    recap = await scene.ana.slash("recap")
    assert "- Success: Down the well\nBetween scenes\n- Note: A week passes" in recap.private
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
    assert "Scene: Up the tower\nBetween scenes\n- Note: The rope frays" in (await party.ana.slash("recap")).text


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
    assert "- Note: The well is dry" in (await scene.ana.slash("recap", everything=True)).text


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
    assert "Note: Before\n- Note: After" in whole
    assert "After" in part
    assert "Before" not in part
