"""One write path, on both databases."""

import asyncio
import threading

import pytest
import pytest_asyncio
from sqlalchemy import text

from scenekeeper.store.database import Database
from tests.support.process import open_rig

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module", params=["sqlite", "postgresql"])
async def running(request):
    url = request.getfixturevalue("postgres").new_database() if request.param == "postgresql" else None
    async with open_rig(url) as rig:
        await rig.launch()
        yield rig
        assert "Traceback" not in rig.bot.output, rig.bot.output
        assert not rig.discord.violations


async def test_fifty_rolls_at_once_all_count(running):
    table = await running.table(players=5)
    names = [f"Rumour {number}" for number in range(50)]
    await asyncio.gather(*(table.roll(name, player) for player, name in enumerate(names)))
    assert await running.rolls(table) == dict.fromkeys(names, 1)
    await table.card_shows(await running.pool(table))


async def test_one_faculty_twenty_times_at_once_counts_once(running):
    table = await running.table()
    sent = (table.players[0].slash(table.channel, "roll faculty", name="Sight") for _ in range(20))
    replies = await asyncio.gather(*sent)
    assert await running.rolls(table) == {"Sight": 1}
    assert sum(reply.ephemeral and "already rolled Sight" in reply.text for reply in replies) == 19


async def test_everyone_reaching_for_one_shared_resource_gets_it_once(running):
    table = await running.table(players=6)
    await asyncio.gather(*(table.roll("The tide tables", player) for player in range(18)))
    assert await running.rolls(table) == {"The tide tables": 1}


async def test_first_actions_at_once_make_one_campaign(running):
    guild = running.discord.guild("New")
    channel, members = guild.channel("play"), [guild.member(f"Player{number}") for number in range(12)]
    await asyncio.gather(*(member.slash(channel, "character create", name=member.name) for member in members))
    made = await running.query(
        "SELECT campaign_id, count(*) FROM entity JOIN campaign ON campaign.id = campaign_id "
        "WHERE guild_id = :guild AND tag = 'uune.character' GROUP BY campaign_id",
        guild=guild.id,
    )
    assert [characters for _, characters in made] == [12]


async def test_no_reply_comes_before_the_commit(running):
    table = await running.table()
    await running.discord.quiet()
    locked, release = threading.Event(), threading.Event()

    def hold(connection):
        connection.execute(text("UPDATE campaign SET name = name"))
        locked.set()
        release.wait()

    async def hold_every_campaign():
        database = Database(running.url)
        await database.write(hold)
        await database.close()

    holding = asyncio.create_task(asyncio.to_thread(asyncio.run, hold_every_campaign()))
    await asyncio.to_thread(locked.wait)
    before, rolling = len(table.channel.history), asyncio.create_task(table.roll("The ford"))
    await asyncio.sleep(0.5)
    sent_meanwhile = len(table.channel.history) - before
    release.set()
    await asyncio.gather(holding, rolling)
    assert sent_meanwhile == 0
    assert await running.rolls(table) == {"The ford": 1}
