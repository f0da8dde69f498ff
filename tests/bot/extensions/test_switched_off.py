"""A stored campaign of UBS, on a bot that has been restarted with GAMES=uune."""

import json

import pytest

from scenekeeper.client import build_bot
from scenekeeper.cogs.ubs.demo import lay_table
from scenekeeper.settings import Config
from tests.support.files import another_server, download, dump, loaded, rows

OFF = "plays UBS, which is switched off"
WORDS = "Words that only Ana typed"


@pytest.fixture
def system():
    return "ubs"


async def switch_to(table, games):
    await table.env.restart_bot(build_bot(Config.model_construct(database_url=table.url, card_pause=0, games=games)))
    table.stage.services = table.env.bot.services


async def kept(table):
    """Every row but those that say where each user has been, which even a refused command adds to."""
    return {name: found for name, found in (await rows(table)).items() if name != "visit"}


@pytest.fixture
async def played(table):
    await lay_table(table.stage)
    assert WORDS in (await table.ana.slash("ubs check", stat="swift", say=WORDS)).public
    return table


async def test_it_says_so_loses_nothing_and_plays_on_when_switched_back(played):
    card, before = await played.card(), await kept(played)
    await switch_to(played, "uune")
    for command, options in [("party", {}), ("undo", {}), ("r", {"expression": "d6"}), ("roll faculty", {"name": "x"})]:
        assert (await played.ana.slash(command, **options)).refused(OFF), command
    assert len(card.buttons) > 3
    for label in card.buttons:
        assert (await played.gm.click(label, on=card)).refused(OFF), label
    for typed in ("", "Mi"):
        (choice,) = await played.ana.member.autocomplete(played.channel, "character use", "name", typed)
        assert OFF in choice["name"]
        assert (await played.ana.slash("character use", name=choice["value"])).refused(OFF)
    assert await kept(played) == before

    await switch_to(played, "uune, ubs")
    assert (await played.ana.slash("ubs check", stat="swift")).public
    assert not (await played.ana.click(card.buttons[0], on=card)).refused(OFF)


async def test_no_other_campaign_takes_its_place_unasked(played):
    await switch_to(played, "uune")
    elsewhere, _ = await another_server(played)
    await elsewhere.slash("campaign create", system="uune")
    file, before = await download(elsewhere, "campaign export"), await kept(played)
    assert (await played.gm.slash("campaign create", system="uune", scope="server")).refused("waits in /campaign list")
    assert (await played.gm.slash("campaign import", file=file)).refused(OFF)
    assert (await played.gm.slash("campaign delete")).refused(OFF)
    assert await kept(played) == before


async def test_privacy_still_reaches_it(played):
    await switch_to(played, "uune")
    (campaign,) = loaded(await download(played.ana, "privacy export"))["campaigns"]
    assert (campaign["system"], WORDS in json.dumps(campaign)) == ("ubs", True)
    asked = await played.ana.slash("privacy delete")
    await played.ana.click(asked.buttons[0], on=asked)
    left = await dump(played)
    assert (WORDS in left, str(played.ana.id) in left) == (False, False)

    await switch_to(played, "")
    assert (await played.bo.slash("ubs check", stat="swift")).public
