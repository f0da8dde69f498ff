"""kill -9 at random moments under load: every answered roll is there afterwards, none twice and none in half."""

import argparse
import asyncio
import itertools
import random
from contextlib import ExitStack, suppress
from dataclasses import dataclass

from tests.support.postgres import running_cluster
from tests.support.process import open_rig, went_through
from tests.wire import WireError

TABLES = 4
IN_FLIGHT = 20


@dataclass
class Tally:
    kills: int = 0
    answered: int = 0
    # Of the rolls that a kill cut off before their answer.
    cut_off: int = 0
    kept_unanswered: int = 0


async def run_trials(rig, kills, seed, report=lambda tally: None):
    """Raises AssertionError at the first thing that is wrong."""
    chance, tally = random.Random(seed), Tally()
    await rig.launch()
    for _ in range(kills):
        tables = await asyncio.gather(*(rig.table(players=IN_FLIGHT // TABLES) for _ in range(TABLES)))
        sent = await _roll_until_killed(rig, tables, after=chance.uniform(0, 0.3))
        await rig.launch()
        for table in tables:
            await _check(rig, table, sent[table], tally)
        if rig.url.startswith("sqlite"):
            assert await rig.query("PRAGMA integrity_check") == [("ok",)]
            assert not await rig.query("PRAGMA foreign_key_check")
        tally.kills += 1
        report(tally)
    return tally


async def _roll_until_killed(rig, tables, after):
    """For each table, every name that was sent, and whether it was answered."""
    sent, numbers, bot = {table: {} for table in tables}, itertools.count(), rig.bot

    under_way = asyncio.Event()

    async def keep_rolling(table, player):
        with suppress(WireError):
            while bot.running:
                name = f"Rumour {next(numbers)}"
                sent[table][name] = False
                reply = await table.roll(name, player)
                assert went_through(reply), reply.text
                sent[table][name] = True
                under_way.set()

    rolling = asyncio.gather(*(keep_rolling(table, n) for table in tables for n in range(len(table.players))))
    # The first roll after a start loads the game, and a kill before it ends would try very little.
    await asyncio.wait_for(under_way.wait(), 60)
    await asyncio.sleep(after)
    await bot.kill()
    await rolling
    return sent


async def _check(rig, table, sent, tally):
    stored = await rig.rolls(table)
    answered = {name for name, was in sent.items() if was}
    assert set(stored.values()) <= {1}, f"counted twice: {stored.most_common(1)}"
    assert answered <= set(stored), f"answered, but lost: {answered - set(stored)}"
    assert set(stored) <= set(sent), f"never sent: {set(stored) - set(sent)}"
    # With nobody rolling, the restarted bot brings the card up to what was saved.
    await table.card_shows(await rig.pool(table))
    tally.answered += len(answered)
    tally.cut_off += len(sent) - len(answered)
    tally.kept_unanswered += len(stored) - len(answered)


async def _main(options):
    def report(tally):
        print(f"\r{tally.kills} of {options.kills} kills, {tally.answered:,} answered rolls kept", end="", flush=True)

    with ExitStack() as stack:
        url = stack.enter_context(running_cluster(durable=True)).new_database() if options.postgres else None
        async with open_rig(url) as rig:
            tally = await run_trials(rig, options.kills, options.seed, report)
    print(
        f"\nAll {tally.answered:,} answered rolls were kept, once each. Of {tally.cut_off:,} that a kill cut off, "
        f"{tally.kept_unanswered:,} were kept whole and the rest left no trace. Every card caught up."
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="run.py trials", description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0, help="decides the moments")
    parser.add_argument("--postgres", action="store_true", help="on a temporary PostgreSQL instead of SQLite")
    asyncio.run(_main(parser.parse_args()))
