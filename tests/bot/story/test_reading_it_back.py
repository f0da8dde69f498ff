"""What someone who reads only the channel, the recap or the book is told."""

from importlib import import_module

import pytest

from scenekeeper_rules.enemies.page import EnemyPage
from scenekeeper_rules.journal.pages import Page
from scenekeeper_rules.journal.writing import put_page
from scenekeeper_rules.prep.prepared_scene import PreparedScene
from scenekeeper_rules.prep.writing import put_scene
from tests.support.files import SYSTEMS, attachment
from tests.support.speech import in_public

ROW, DIVIDER = 1, 14


@pytest.fixture
async def laid(table, system):
    await import_module(f"scenekeeper.cogs.{system}.demo").lay_table(table.stage)
    return table


async def play(table, **parts):
    def write(prep):
        put_page(prep, Page(name="Oda", kind="person", text="She keeps the lamp."))
        put_page(prep, Page(name="Wren", kind="person", text="Her boy."))
        put_page(prep, EnemyPage(name="Wrecker"))
        put_scene(prep, PreparedScene(name="Climb", text="The stair winds up.", **parts))

    await table.gm.slash("scene end", outcome="abandon")
    await table.gm.play(write)
    return await table.gm.slash("scene play", name="Climb")


async def book_of(table):
    return (await attachment(await table.bo.click("Book", await table.bo.slash("recap"))))[1].decode()


@pytest.mark.parametrize("system", ["uune"])
async def test_a_rolls_words_come_before_the_clue_that_it_earns(laid):
    await play(laid, numbers={"kind": "investigation"}, clues=["Cut wick"])
    laid.rig("5 5")
    rolled = await laid.bo.slash("roll many", names="Brawn, Crowbar", say="I force the lid.")
    assert (len(rolled.message.parts(ROW)), rolled.buttons) == (1, ["+1", "More", "Roll"])
    for told in ((await laid.ana.slash("recap")).text, await book_of(laid)):
        assert told.index("I force the lid.") < told.index("Cut wick")


@pytest.mark.parametrize("system", ["ubs"])
@pytest.mark.parametrize("seat", ["ana", "gm"])
async def test_the_words_of_a_lost_contest_are_still_their_speakers(laid, seat):
    laid.rig("20 3")
    attack = {"character": "Jack Quickfoot", "stat": "swift", "opponent": "Guard 1", "attack": True}
    assert "Failure" in (await getattr(laid, seat).slash("ubs versus", say="Have at you!", **attack)).public
    assert "**Jack Quickfoot**\n> Have at you!" in (await laid.bo.slash("recap")).message.markdown


@pytest.mark.parametrize("system", ["ubs"])
async def test_the_recap_tells_a_page_from_a_speech_and_the_book_leaves_out_the_arithmetic(laid):
    await laid.gm.slash("session start")
    await play(laid, reveals=["Oda"], enemies=[{"name": "Wrecker", "count": 2}])
    await laid.gm.slash("say", text="Go home.", **{"as": "Oda"})
    await laid.gm.slash("say", text="The lamp gutters.")
    await laid.gm.slash("page", name="Wren", reveal=True)
    laid.rig("9 20")
    await laid.ana.slash("ubs versus", stat="swift", opponent="Wrecker 1")
    told = (await laid.ana.slash("recap")).message.markdown
    assert "📖 **Oda** (person)\n> She keeps the lamp." in told
    assert "The party faces 2 × Wrecker." in told
    assert "**Oda**\n> Go home." in told
    assert "**Narrator**\n> The lamp gutters." in told
    assert ">Jack Quickfoot wins a contest against Wrecker 1.<" in await book_of(laid)
    assert "Go home." in (await laid.gm.slash("session start")).public


@pytest.mark.parametrize("system", SYSTEMS)
async def test_pages_stand_apart_and_a_scenes_end_has_three_buttons(laid):
    opening = next(
        m for m in (await play(laid, reveals=["Oda"], success={"reveals": ["Wren"]})).messages if not m.ephemeral
    )
    assert (len(opening.parts(DIVIDER)), list(opening.buttons)) == (1, ["Journal"])
    await laid.gm.slash("scene end", outcome="success")
    ending = in_public(laid.ana)[-1]
    assert list(ending.buttons) == ["New scene", "Recap", "More"]
    assert {"Journal", "Sheet", "Party", "GM"} <= set((await laid.ana.click("More", ending)).buttons)


@pytest.mark.parametrize("system", ["ubs"])
async def test_a_scenes_start_and_end_keep_their_form_as_they_fill_in(laid):
    await play(laid, numbers={"check": "wits"}, failure={"wounds": 1})
    await laid.ana.click("Roll")
    opening = next(message for message in in_public(laid.ana) if "The stair" in message.text)
    assert opening.text.startswith("The stair")
    await laid.gm.slash("scene end", outcome="failure")
    await laid.ana.click("Swift 12"), await laid.cy.click("Swift 8")
    ending = next(message for message in in_public(laid.ana) if "Failure: Climb" in message.text)
    assert list(ending.buttons) == ["New scene", "Recap", "More"]


async def test_a_search_gives_formatted_prose_once(scene):
    await scene.ana.slash("say", text="I *locked* it. ||Not so.||")
    assert (await scene.bo.slash("journal", search="not so")).text.count("locked") == 1
