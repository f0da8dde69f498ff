import time

import pytest
from simcord.backend.serializers import guild_create_payload
from sqlalchemy import update

from scenekeeper.play.files.sweeping import sweep
from scenekeeper.retention import Retention
from scenekeeper.settings import Config
from scenekeeper.store.tables import campaigns
from tests.support.files import another_server, attachment, download, dump, loaded, rows
from tests.support.messages import Reply

DAY = 24 * 3600


def after(days):
    return int(time.time()) + days * DAY


async def servers(table):
    return {row.guild_id for row in (await rows(table))["campaign"]}


@pytest.fixture
async def other(table):
    """The id of a second server, on shard 1 of 2, in which Ana has a character."""
    _, ana = await another_server(table, id=(2**30 + 1) << 22)
    await ana.slash("character create", name="Wren")
    return (2**30 + 1) << 22


async def test_a_direct_message_reaches_every_server(table, other):
    await table.ana.slash("character create", name="Mira")
    ana = table.ana.member.user
    mine = loaded(await attachment(Reply(await ana.slash("privacy export"))))
    assert [campaign["server"] for campaign in mine["campaigns"]] == [str(table.guild.id), str(other)]

    asked = await ana.slash("privacy delete")
    assert "in 2 campaigns" in Reply(await ana.click(asked.response, label="Delete my data")).text
    assert str(ana.id) not in await dump(table)


async def test_the_warning_shows_no_raw_markdown(table):
    assert "*" not in (await table.ana.slash("privacy delete")).text


async def test_a_blind_roll_stays_secret_from_its_roller(table):
    await table.ana.slash("r", expression="d20 # for the GM", secret="blind")
    assert b'"face"' not in (await download(table.ana, "privacy export"))[1]
    assert b"for the GM" not in (await download(table.bo, "privacy export"))[1]


async def test_a_gm_s_deletion_is_asked_first_and_leaves_the_players_theirs(table, hero):
    before = await rows(table)
    await table.gm.click("Cancel", await table.gm.slash("privacy delete"))
    assert await rows(table) == before
    await table.gm.slash("campaign import", file=await download(table.gm, "campaign export"))
    await table.gm.click("Delete my data", await table.gm.slash("privacy delete"))
    left = await dump(table)
    assert str(table.gm.id) not in left
    assert "secret plan" not in left
    assert hero in (await table.ana.slash("sheet")).text
    assert "nobody yet" in (await table.ana.slash("campaign info")).text


async def test_a_server_s_data_goes_30_days_after_the_bot_does(table, other):
    table.env.backend.remove_guild(other)
    await table.env.settle()
    await table.env.bot.retention.sweep(after(29))
    assert await servers(table) == {table.guild.id, other}
    await table.env.bot.retention.sweep(after(30) + 1)
    left = await dump(table)
    assert str(other) not in left
    assert "Wren" not in left
    assert await servers(table) == {table.guild.id}


async def test_coming_back_stops_the_clock(table, other):
    backend = table.env.backend
    backend.emit("GUILD_DELETE", {"id": str(other)})
    await table.env.settle()
    assert "departure" in await rows(table)
    backend.emit("GUILD_CREATE", guild_create_payload(backend, backend.get_guild(other)) | {"unavailable": None})
    await table.env.settle()
    assert "departure" not in await rows(table)


async def test_an_outage_is_no_removal(table, other):
    table.env.backend.emit("GUILD_DELETE", {"id": str(other), "unavailable": True})
    await table.env.settle()
    assert table.env.bot.get_guild(other).unavailable
    for days in (0, 31, 62):
        await table.env.bot.retention.sweep(after(days))
    assert "departure" not in await rows(table)
    assert other in await servers(table)


async def test_a_removal_while_the_bot_was_down_is_found_by_its_own_shard_alone(table, other):
    table.env.backend.guilds.pop(other)
    await table.restart()
    assert [row.guild_id for row in (await rows(table))["departure"]] == [other]
    for shard, kept in ((0, True), (1, False)):
        config = Config.model_construct(shard_count=2, shard_ids=[shard])
        await Retention(table.env.bot, table.services.database, config).sweep(after(31))
        assert (other in await servers(table)) is kept


async def test_a_server_that_still_plays_is_not_taken_for_gone(table, other):
    """The commands can be installed without the bot being a member."""
    for days in (-31, 0):
        await sweep(table.services.database, {table.guild.id}, lambda _: True, after(days))
    assert other in await servers(table)


async def test_a_campaign_whose_game_is_gone_is_passed_over_until_it_is_back(table):
    async def set_system(key):
        first = update(campaigns).where(campaigns.c.guild_id == table.guild.id).values(system=key)
        await table.services.database.write(lambda connection: connection.execute(first).rowcount)

    gm, ana = await another_server(table)
    await gm.slash("campaign create", system="ubs")
    await table.ana.slash("r", expression="d6 # Zqfirst")
    await ana.slash("r", expression="d6 # Zqsecond")
    assert "Zqsecond" in await dump(table)
    await set_system("chess")
    reply = await ana.click("Delete my data", await ana.slash("privacy delete"))
    assert "except in 1 campaign" in reply.text
    assert "install chess" in reply.text
    assert "Zqfirst" in await dump(table)
    assert "Zqsecond" not in await dump(table)
    assert ana.id not in {row.user_id for row in (await rows(table))["visit"]}

    await set_system("ubs")
    await ana.click("Delete my data", await ana.slash("privacy delete"))
    assert "Zqfirst" not in await dump(table)
    assert str(ana.id) not in await dump(table)
