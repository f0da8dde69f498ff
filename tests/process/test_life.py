"""Starting and stopping."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from tests.support.process import eventually, pool_in
from tests.wire import WireError


async def refusal_to_start(rig, **env):
    """The one sentence with which the bot gives up."""
    with pytest.raises(WireError) as failure:
        await rig.launch(**env)
    verdict, *output = str(failure.value).strip().splitlines()
    assert verdict == "the bot exited with code 1"
    (sentence,) = (line for line in output if " INFO " not in line)
    return sentence


async def test_a_restart_keeps_buttons_and_commands_and_shows_what_a_crash_hid(rig):
    bot = await rig.launch()
    table = await rig.table()
    assert "oauth2/authorize?client_id=1000000000000000001" in bot.output
    assert [shard.intents for shard in rig.discord.gateway.shards.values()] == [1]
    assert "Another Scenekeeper is using" in await refusal_to_start(rig)

    table.let_tokens_expire()
    rig.discord.fail_next("PATCH", f"/channels/{table.channel.id}", 403, 50013)
    pool = pool_in(await table.roll("The ford"))
    await eventually(lambda: not rig.discord.faults)
    await bot.kill()
    assert pool_in(table.card) == 0

    await rig.launch()
    await table.card_shows(pool)
    assert (await table.players[1].click(table.card, "Roll")).message.selects
    assert [method for method, _ in rig.discord.requests].count("PUT") == 1


async def test_sigterm_finishes_what_is_in_flight(rig):
    bot = await rig.launch()
    table = await rig.table()
    with closing(sqlite3.connect(rig.file)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        rolling = asyncio.gather(*(table.roll(f"Rumour {number}", number) for number in range(10)))
        # Its answer shows that the bot has read everything sent before it.
        await asyncio.sleep(0)
        await table.gm.slash(table.channel, "party")
        stopping = asyncio.create_task(bot.stop())
        await eventually(lambda: "Stopping" in bot.output)
        latecomer = await table.gm.slash(table.channel, "party")
    await rolling
    assert await stopping == 0
    assert "restarting" in latecomer.text
    assert len(await rig.rolls(table)) == 10
    assert pool_in(table.card) == await rig.pool(table) > 0
    assert "Traceback" not in bot.output


async def test_a_bad_token_gets_a_sentence(rig):
    rig.discord.fail_next("GET", "/users/@me", 401)
    assert "Discord refused DISCORD_TOKEN" in await refusal_to_start(rig)


async def test_an_unwritable_database_gets_a_sentence(rig):
    (rig.folder / "a-file").touch()
    assert "Cannot use the database" in await refusal_to_start(rig, DATABASE_URL="sqlite:///a-file/games.db")


async def test_a_database_from_a_newer_release_gets_a_sentence(rig):
    with closing(sqlite3.connect(rig.file)) as newer:
        newer.executescript("CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('9999')")
    assert "newer Scenekeeper" in await refusal_to_start(rig)


async def test_the_stand_ins_guard_covers_the_database(rig):
    # This address is on loopback too, but is not one that the guard allows.
    sentence = await refusal_to_start(rig, DATABASE_URL="postgresql://gm@127.0.0.2:1/none")
    assert "refusing to contact" in sentence
