"""Preparing a scene on the panel and playing it, in each game."""

import pytest

from scenekeeper_rules.core.scene import Scene
from scenekeeper_rules.enemies.page import EnemyPage
from scenekeeper_rules.journal.pages import Page
from scenekeeper_rules.journal.writing import put_page
from scenekeeper_rules.prep.clock import set_clock
from scenekeeper_rules.prep.prepared_scene import PreparedScene
from scenekeeper_rules.prep.writing import put_scene
from tests.support.files import SYSTEMS, another_server, download, loaded
from tests.support.messages import assert_fits
from tests.support.pictures import GREEN, colour_of, picture, shown_pictures

every_game = pytest.mark.parametrize("system", [*SYSTEMS, "lantern"])


async def prepare(table, name, **parts):
    await table.gm.play(lambda t: put_scene(t, PreparedScene(name=name, **parts)))


async def prep_panel(table):
    return await table.gm.click("Prep", await table.gm.click("GM", await table.gm.slash("help")))


async def prepared(table, name):
    return await table.gm.look(lambda t: t.first(PreparedScene, name=name))


@every_game
async def test_a_scene_is_written_on_the_panel_and_played_with_one_press(party):
    gm = party.gm
    for page in (EnemyPage(name="Wrecker"), Page(name="The shore", kind="place", text="Shingle and fog.")):
        await gm.play(lambda t, page=page: put_page(t, page))
    form = await gm.click("Prepare a scene", await prep_panel(party))
    await gm.submit(form, name="Hold the steps", text="*Three figures turn.*", secret="Oda listens.")
    card = await gm.submit(await gm.click("Contents"), stock="Slick weed", enemies="Wreker")
    assert "Is it “Wrecker”?" in card.private
    await gm.submit(await gm.click("Contents"), enemies="Wrecker")
    await gm.select("Add an enemy", "Wrecker")
    card = await gm.select("Add a page", "The shore")
    assert "2 × Wrecker" in card.private
    assert "⚠️" not in card.private
    assert "Hold the steps" not in party.ana.screen

    reply = await gm.click("Play")
    story, live = (message for message in reply.messages if not message.ephemeral)
    assert "*Three figures turn.*" in story.markdown
    assert "Shingle and fog." in story.text
    assert live.id == (await party.card()).id
    assert "Slick weed" in reply.public
    assert "Oda listens." in reply.private
    assert "Oda" not in party.ana.screen


@every_game
async def test_the_next_scene_is_one_tap_from_the_end_and_its_name_reaches_no_player(party):
    await prepare(party, "Hold the steps", success={"text": "They run.", "next": ["Unmask Oda"]})
    await prepare(party, "Flee"), await prepare(party, "Unmask Oda")
    assert (
        len([m for m in (await party.gm.slash("scene play", name="hold the steps")).messages if not m.ephemeral]) == 1
    )
    await party.gm.click("End scene")
    ended = await party.gm.click("Success")
    assert "They run." in ended.public
    assert "Unmask Oda" in ended.private
    assert (await party.ana.click("New scene")).refused("Only a GM")
    assert await party.ana.suggest("scene play", "name") == []
    assert (await party.ana.slash("scene play", name="Unmask")).refused("Only a GM")
    assert "Unmask" not in party.ana.screen
    await party.gm.click("Play", ended)
    assert "Unmask Oda" in (await party.card()).text


async def test_the_command_and_the_public_new_scene_button_both_offer_the_next(party):
    await prepare(party, "One", success={"next": ["Left", "Right", "Down"]})
    for name in ("Left", "Right", "Down"):
        await prepare(party, name)
    await party.gm.slash("scene play", name=(await party.gm.suggest("scene play", "name"))[0])
    ended = await party.gm.slash("scene end", outcome="success")
    assert ended.messages[-1].ephemeral
    assert ended.messages[-1].selects
    offer = await party.gm.click("New scene", ended)
    assert "goal" in (await party.gm.click("Another scene", offer)).form
    await party.gm.select("Play the next", "Right", on=offer)
    assert "Right" in (await party.card()).text


async def test_a_second_press_of_play_starts_nothing_more(party):
    await prepare(party, "One")
    first, second = await prep_panel(party), await prep_panel(party)
    await party.gm.click("Play", first)
    assert (await party.gm.click("Play", second)).refused("still open")


@pytest.mark.parametrize("system", ["ubs"])
async def test_clues_are_given_by_button_into_the_journal_and_a_sequel_is_chosen(party):
    await prepare(party, "Search", clues=["Cut wick", "A boat", "Wet boots"], success={"text": "Lanterns move."})
    await party.gm.slash("scene play", name="Search")
    stale = await party.gm.click("GM")
    assert "Cut wick" in (await party.gm.click("Give clue", await party.gm.click("GM"))).public
    assert (await party.gm.click("Give clue", stale)).refused("out of date")
    notes = await party.gm.click("Notes and clues")
    assert "Wet boots" in (await party.gm.click("Give", notes, nth=1)).public
    assert await party.ana.look(lambda t: [page.name for page in t.find(Page)]) == ["Cut wick", "Wet boots"]
    assert "A boat" not in party.ana.screen
    assert "Lanterns" not in (await party.gm.slash("scene end")).public
    assert "Lanterns move." in (await party.gm.click("Play its success")).public


@pytest.mark.parametrize("system", ["uune"])
async def test_numbers_and_sequels_are_edited_and_prep_has_its_own_undo(party):
    gm = party.gm
    await prepare(party, "One"), await prepare(party, "Two")
    await gm.select("Open a scene", "One", on=await prep_panel(party))
    assert (await gm.submit(await gm.click("Numbers"), difficulty="lots")).refused("whole number")
    await gm.submit(await gm.click("Numbers"), kind="Fight", difficulty="12 each", resources="1")
    await gm.submit(await gm.click("On failure"), costs="1 wound", next="Two")
    await gm.submit(await gm.click("Text"), name="First")
    await gm.click("Undo prep", await gm.click("Prep"))
    page = await prepared(party, "One")
    assert (page.failure.wounds, page.failure.next) == (1, ("Two",))
    await gm.click("Play")
    assert "Pool 0 / 24" in (await party.card()).text
    assert "at most 1 resource each" in (await party.card()).text
    await party.ana.slash("roll faculty", name="Sight")
    picker = await party.ana.click("Roll", await party.card())
    assert "all the resources that this scene allows" in picker.text


@pytest.mark.parametrize("system", ["uune"])
async def test_a_worked_out_fight_is_kept_with_its_enemies(party):
    worked = await party.gm.submit(await party.gm.slash("gm difficulty", kind="fight"), enemies="3 thugs 10, Ogre 25")
    await party.gm.submit(await party.gm.click("Keep for later", worked), name="The bridge")
    await party.gm.click("Play")
    assert "Pool 0 / 55" in (await party.card()).text
    assert "3 × thugs" in (await party.card()).text


async def test_the_open_scene_is_copied_once_for_a_double_press(scene):
    first, second = await prep_panel(scene), await prep_panel(scene)
    assert "Down the well" in (await scene.gm.click("Copy the open one", first)).private
    await scene.gm.click("Copy the open one", second)
    assert await scene.gm.look(lambda t: [page.name for page in t.find(PreparedScene)]) == ["Down the well"]


async def test_what_is_read_aloud_pings_nobody_and_is_undone_with_its_scene(party):
    await prepare(party, "One", text="Fog. @everyone <@1>")
    reply = await party.gm.slash("scene play", name="One")
    assert not reply.pings
    await party.gm.slash("undo")
    assert await party.gm.look(lambda t: t.find(Scene)) == []


@pytest.mark.parametrize("system", SYSTEMS)
async def test_the_largest_scene_and_many_of_them_fit(party):
    long, names = "Fog rolls in. " * 285, [f"{number} {'x' * 290}" for number in range(50)]

    def fill(t):
        sequel = {"text": long, "secret": long, "reveals": names, "next": names[:10]}
        put_scene(t, PreparedScene(name="Big", text=long, secret=long, clues=names, success=sequel, failure=sequel))
        for name in names:
            put_scene(t, PreparedScene(name=name))

    await party.gm.play(fill)
    for number in range(30):
        await party.gm.play(lambda t, number=number: set_clock(t, f"{number} {'y' * 70}", 12, hidden=number % 2 == 1))
    panel = await prep_panel(party)
    turned = await party.gm.click("Next", panel)
    card = await party.gm.select("Open a scene", "Big", on=await party.gm.click("Previous", turned))
    assert len(card.messages) == len(panel.messages) == 1
    assert_fits(card.message)
    assert "clues" not in (await party.gm.click("Contents", card)).form
    await party.gm.click("Play", card)
    controls = await party.gm.click("GM", await party.card())
    assert len(controls.messages) == 1
    await party.gm.slash("scene end", outcome="success")
    assert len((await party.gm.click("GM", await party.gm.click("More"))).messages) == 1
    assert_fits(*party.gm.messages)


@pytest.mark.parametrize("system", ["classic"])
async def test_a_busy_gms_panel_stays_one_message_and_loses_no_control(party):
    abilities = [{"name": f"Trick {number}", "effect": "1 wound"} for number in range(5)]
    await party.gm.play(lambda t: put_page(t, EnemyPage(name="Brack", abilities=abilities)))
    await prepare(party, "Brawl", enemies=[{"name": "Brack"}], clues=["Cut wick", "A boat"])
    await party.gm.slash("scene play", name="Brawl")
    await party.gm.slash("clock", name="Tide")
    await party.ana.slash("task start", goal="Dig", difficulty=5, minutes=99)
    await party.gm.slash("task timer", name="Fuse", minutes=9)
    await party.ana.slash("character add", kind="condition", name="Battered")
    panel = await party.gm.click("GM", await party.card())
    assert len(panel.messages) == 1
    assert {"Abilities", "Give clue", "End scene"} <= set(panel.buttons)
    lists = {select["placeholder"] for select in panel.message.parts(3)}
    more = await party.gm.click("More controls", panel)
    lists |= {select["placeholder"] for select in more.message.parts(3)}
    assert lists == {"Set a task's numbers", "Lift a condition", "Stop a timer", "Open a sheet", "Tick a clock"}


@pytest.mark.parametrize("system", ["ubs"])
async def test_a_scene_in_play_travels_in_the_gms_export_and_not_in_a_players(party):
    form = await party.gm.click("Prepare a scene", await prep_panel(party))
    await party.gm.submit(form, name="Search", secret="Oda listens.", picture=picture(GREEN))
    await party.gm.submit(await party.gm.click("Contents"), clues="Cut wick")
    await party.gm.submit(await party.gm.click("On success"), text="Lanterns move.")
    story = (await party.gm.click("Play")).messages[1]
    assert [colour_of(data) for data in await shown_pictures(story)] == [GREEN]
    await party.gm.slash("clock", name="Doom", hidden=True)
    await party.gm.slash("clock", name="Tide")
    for_ana = str(loaded(await download(party.ana, "campaign export")))
    assert [word for word in ("Search", "Oda", "wick", "Lanterns", "Doom") if word in for_ana] == ["Search"]

    gm, _ = await another_server(party)
    await gm.click("Import", await gm.slash("campaign import", file=await download(party.gm, "campaign export")))
    assert "Tide 0 / 6" in (await gm.slash("scene show")).public
    assert "Lanterns move." in (await gm.slash("scene end", outcome="success")).public


async def test_give_clue_gives_only_the_clue_that_its_panel_named(party):
    await party.gm.play(lambda t: put_scene(t, PreparedScene(name="Search", clues=("Cut wick", "Oda did it"))))
    panel = await party.gm.slash("scene play", name="Search")
    await party.gm.play(lambda t: put_scene(t, t.first(PreparedScene).but(clues=("Oda did it",))))
    assert (await party.gm.click("Give clue", panel)).refused("out of date")
