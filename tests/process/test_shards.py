"""Two processes on one PostgreSQL."""

import asyncio

from tests.support.process import WireTable, open_rig, pool_in


async def test_two_processes_start_together_and_each_serves_its_own(postgres_url):
    async with open_rig(postgres_url, shards=2) as rig:
        even, odd, leaving = (WireTable(rig.discord) for _ in range(3))
        zero, one = await asyncio.gather(*(rig.launch(SHARD_COUNT="2", SHARD_IDS=shard) for shard in "01"))
        await asyncio.gather(even.begin(), odd.begin(), leaving.begin())
        assert (zero.shards, one.shards) == ({0}, {1})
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
