"""What a visitor finds at the demo table, and the buttons that show them round."""

from importlib import import_module

import aiohttp
import pytest

from scenekeeper.demo.front import open_front
from scenekeeper.demo.preview import set_up
from scenekeeper.demo.tour import Tour
from scenekeeper.games import load_games
from tests.support.files import SYSTEMS


@pytest.fixture
def system():
    return None


async def visit(table, game):
    (plugin,) = load_games([game])
    tour = Tour(table.env.bot, table.stage, plugin)
    await set_up(table.stage, plugin, tour)
    return tour


@pytest.mark.parametrize("game", SYSTEMS)
async def test_it_opens_on_a_session_with_voices_a_journal_and_prep(table, game):
    await visit(table, game)
    story = import_module(f"scenekeeper.cogs.{game}.demo").STORY
    secret, prepared = (story.prep.partition(mark)[2].splitlines()[0] for mark in ("Secret: ", "Scene: "))
    tour = table.ana.messages[-1]
    assert f"Session 1: {story.title}" in table.ana.screen
    assert all(words.partition("“")[2][:10] in table.ana.screen for words in (story.says, story.answer))
    assert ("Play the starter" in [button["label"] for button in tour.parts(2)]) == (game == "uune")
    assert story.person in (await table.ana.click("Journal", tour)).text
    recap = (await table.ana.click("Recap", tour)).text
    assert story.person in recap
    assert "(continued)" not in recap
    assert "Viewing as" in (await table.ana.click("Prep", tour)).text
    (panel,) = (await table.gm.click("Prep", tour)).messages
    assert prepared in [option["label"] for select in panel.parts(3) for option in select["options"]]
    assert secret not in table.ana.screen
    assert prepared not in table.ana.screen


async def test_a_visitor_can_ask_for_the_other_channel(table):
    tour = await visit(table, "ubs")
    assert "#backstage opens" in (await table.gm.click("#backstage")).text
    assert tour.moves.get_nowait() is table.stage.backstage
    assert [seat.name for seat in tour.seats] == ["GM", "Ana", "Bo", "Cy"]


async def test_the_demos_address_admits_only_what_simcord_would(table):
    async with open_front(0) as front, aiohttp.ClientSession() as client:

        async def status(path, **headers):
            method = "POST" if "api" in path else "GET"
            async with client.request(method, f"http://127.0.0.1:{front.port}{path}", json={}, headers=headers) as got:
                return got.status

        assert await status("/") == 503
        async with front.showing(table.env.preview(table.stage.channel, viewers=[table.stage.gm])):
            origin, _, secret = front.url.partition("/#")
            token = {"X-Simcord-Capability": secret}
            assert await status("/api/pages", **token, Origin=origin) == 200
            assert await status("/api/pages", **token, Host=f"localhost:{front.port}") == 200
            assert await status("/api/pages", Origin=origin) == 401
            assert await status("/api/pages", **token, Origin="http://elsewhere.invalid") == 401
            assert await status("/api/pages", **token, Host="elsewhere.invalid") == 401
            assert await status("/", Host="elsewhere.invalid") == 403
            assert await status("/demo/front.py") == 404
            async with client.get(origin) as page:
                assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]
                assert secret not in await page.text()


async def test_the_starter_is_one_press_away_with_no_gm_and_no_party_to_wait_for(table):
    await visit(table, "uune")
    assert "stolen the moon" in (await table.ana.click("Play the starter")).text
    await table.ana.click("Wren")
    await table.bo.click("Play the starter")
    card = table.bo.messages[-1]
    assert "Pool 0 / 12" in card.text
    assert "Wren" in (await table.ana.click("Roll", card)).text
    assert await table.ana.look(lambda seen: seen.campaign.gms) == ()
