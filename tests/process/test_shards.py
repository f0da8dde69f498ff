"""Several shards, in one process or in two on one PostgreSQL."""

import asyncio

import pytest

from tests.support.process import WireTable, eventually, open_rig, pool_in
from tests.wire import WireError

# Less than Discord's 5 s, so that a busy machine cannot make a login that kept its turn look early.
WINDOW = 3


async def test_two_processes_start_together_and_each_serves_its_own(postgres_url):
    async with open_rig(postgres_url, shards=2) as rig:
        rig.discord.gateway.login_window = WINDOW
        even, odd, leaving = (WireTable(rig.discord) for _ in range(3))
        zero, one = await asyncio.gather(*(rig.launch(SHARD_COUNT="2", SHARD_IDS=shard) for shard in "01"))
        await asyncio.gather(even.begin(), odd.begin(), leaving.begin())
        assert (zero.shards, one.shards) == ({0}, {1})
        assert not rig.discord.violations
        assert [method for method, path in rig.discord.requests if path.endswith("/commands")] == ["GET", "PUT"]

        await zero.kill()
        leaving.guild.remove_bot()
        await odd.card_shows(pool_in(await odd.roll("The ford")))
        zero = await rig.launch(SHARD_COUNT="2", SHARD_IDS="0")
        await even.card_shows(pool_in(await even.roll("The bridge")))

        # The restarted process finds the one of its own that is gone, and leaves the other's alone.
        async with asyncio.timeout(30):
            while not (departed := await rig.query("SELECT guild_id FROM departure")):
                await asyncio.sleep(0.2)
        assert departed == [(leaving.guild.id,)]
        assert (await rig.rolls(even), await rig.rolls(odd)) == ({"The bridge": 1}, {"The ford": 1})
        assert "Traceback" not in zero.output + one.output


async def test_the_shards_of_one_process_keep_to_max_concurrency():
    async with open_rig(shards=4) as rig:
        rig.discord.gateway.login_window, rig.discord.start_limit["max_concurrency"] = WINDOW, 2
        assert (await rig.launch()).shards == {0, 1, 2, 3}
        assert not rig.discord.violations


async def test_a_bot_that_has_used_up_the_days_logins_waits_and_can_be_stopped(rig):
    rig.discord.start_limit |= {"remaining": 1, "reset_after": 3_600_000}
    starting = asyncio.create_task(rig.launch())
    bot = await eventually(lambda: next(iter(rig.discord.bots.values()), None))
    await eventually(lambda: "Waiting 3600 s" in bot.output, lambda: bot.output, patience=90)
    assert await bot.stop() == 0
    with pytest.raises(WireError):
        await starting
    assert not rig.discord.gateway.log
