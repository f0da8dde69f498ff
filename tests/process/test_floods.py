"""One user who sends too much delays nobody else."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_burst_passes_and_queues_behind_itself(running):
    table, other = await running.table(), await running.table()
    flooder, bystander = table.players[0], other.players[0]
    with closing(sqlite3.connect(running.file)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        rolling = asyncio.gather(*(table.roll(f"Rumour {n}") for n in range(100)), other.roll("The ford"))
        await asyncio.sleep(0)
        # Its answer shows that the bot has read everything sent before it.
        await other.gm.slash(other.channel, "party")
    await rolling
    order = [user for (user,) in await running.query("SELECT user_id FROM action ORDER BY rowid")][-101:]
    assert order.count(flooder.id) == 100
    assert order.index(bystander.id) <= 4


async def test_past_the_limit_only_the_flooder_is_turned_away(running):
    table = await running.table(players=2)
    passed = 0
    while not (reply := await table.gm.slash(table.channel, "r", expression="1d6")).ephemeral and passed < 3000:
        passed += 1
    # Starting the scene was the first.
    assert passed >= 299
    assert "too fast" in reply.text
    assert not (await table.roll("The ford")).ephemeral
