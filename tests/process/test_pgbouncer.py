"""The bot behind a real PgBouncer in transaction mode, of which its address says nothing."""

import asyncio

from tests.support.pgbouncer import pgbouncer_before
from tests.support.process import open_rig


async def test_a_busy_table_from_an_empty_database_to_an_export(postgres_url):
    with pgbouncer_before(postgres_url) as pooler:
        async with open_rig(f"{pooler.url}?sslmode=require&channel_binding=require") as rig:
            bot = await rig.launch(SHARD_COUNT="1", SHARD_IDS="0")
            table = await rig.table()
            await asyncio.gather(*(table.roll(f"Rumour {number}", number) for number in range(12)))
            assert len(await rig.rolls(table)) == 12
            await table.card_shows(await rig.pool(table))
            assert (await table.gm.slash(table.channel, "privacy export")).files
            assert await bot.stop() == 0
            assert "Traceback" not in bot.output
            assert "database failed" not in bot.output
