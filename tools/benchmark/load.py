"""How fast the bot starts and answers."""

import asyncio
import itertools
import statistics
from functools import partial
from time import perf_counter

from tests.support.process import pool_in
from tests.wire import Discord
from tools.benchmark.bench import (
    FLOOR_BOT,
    Row,
    cpu_seconds,
    faculty_rolls,
    floor,
    in_flight,
    median_ms,
    next_scene,
    p99,
    settle,
    waited,
)


async def latency(bench):
    """Times one roll at a time. The two bots take turns, so that both meet the same machine."""
    rolls, pings = [], []
    async with bench.bot(tables=100) as (_, tables), floor() as ping:
        for table in tables:
            rolls += await in_flight(faculty_rolls([table]), width=1)
            pings += await in_flight(ping * 20, width=1)
    ours, theirs = median_ms(rolls), median_ms(pings)
    result = f"{ours:.2f} ms against {theirs:.2f} ms: {ours / theirs:.1f} ×"
    most = 5 if bench.cluster else 3.5
    return [
        Row("`/roll faculty` to its reply, one at a time, median", result, f"at most {most} ×", ours <= most * theirs)
    ]


async def throughput(bench):
    """Counts rolls a second. The two bots take turns, and each gives its median."""

    async def rate(actions):
        start = perf_counter()
        return len(await in_flight(actions)) / (perf_counter() - start)

    rates = []
    async with bench.bot(tables=201) as (rig, (warm_up, *tables)), floor(guilds=200) as pings:
        await in_flight(faculty_rolls([warm_up]))
        for _ in range(5):
            rates.append((await rate(pings * 50), await rate(faculty_rolls(tables))))
            await settle(rig)
            for table in tables:
                await table.card_shows(await rig.pool(table))
            await in_flight(partial(next_scene, table) for table in tables)
            await settle(rig)
    theirs, ours = map(statistics.median, zip(*rates, strict=True))
    result = f"{ours:,.0f} against {theirs:,.0f}: {ours / theirs:.0%}"
    # PostgreSQL's target is a share of SQLite's result, which is another run's.
    target = ("70% of SQLite's", None) if bench.cluster else ("at least 28%", ours >= 0.28 * theirs)
    return [Row("Rolls a second, 50 in flight over 200 servers", result, *target)]


async def mixed(bench):
    """Times a steady mix of actions.

    Each is sent by the clock and timed from when it was due, so that a stall cannot hide by slowing the sender.
    """
    async with bench.bot(tables=300) as (rig, tables):
        seats = itertools.cycle([(table.players[0], table.channel) for table in reversed(tables)])
        actions = []
        for number, roll in enumerate(faculty_rolls(tables)):
            actions.append(roll)
            if number % 10 < 3:
                player, channel = next(seats)
                typing = partial(player.autocomplete, channel, "roll faculty", "name", "s")
                actions.append(typing if number % 10 else partial(player.slash, channel, "sheet"))
        before = cpu_seconds(rig.bot)
        waits = await by_the_clock(actions, seconds=60)
        cpu_ms = (cpu_seconds(rig.bot) - before) / 6000 * 1000
    slow, slowest = p99(waits) * 1000, max(waits) * 1000
    return [
        Row(
            "100 rolls, 20 autocompletes and 10 sheets a second, for a minute",
            f"p99 {slow:.0f} ms, slowest {slowest:.0f} ms",
            "p99 under 100 ms, none past 3 s",
            slow < 100 and slowest < 3000,
        ),
        Row("The bot's CPU time in that minute, per roll", f"{cpu_ms:.1f} ms"),
    ]


async def by_the_clock(actions, seconds):
    """Spreads the actions evenly over so many seconds, and returns how long each waited for its answer."""
    start, sent = perf_counter(), []
    for number, action in enumerate(actions):
        due = start + seconds * number / len(actions)
        await asyncio.sleep(due - perf_counter())
        sent.append(asyncio.create_task(waited(action, due)))
    return await asyncio.gather(*sent)


async def card_edits(bench):
    async with bench.bot(tables=1) as (rig, (table,)):
        await by_the_clock(faculty_rolls([table]), seconds=1)
        await settle(rig)
        edits, right = table.card.edits, pool_in(table.card) == await rig.pool(table)
    result = f"{edits}, and the last is {'right' if right else 'wrong'}"
    return [Row("Card edits for 20 rolls in a second", result, "at most 3, the last right", edits <= 3 and right)]


async def start(bench):
    async def seconds(launch):
        began = perf_counter()
        bot = await launch()
        took = perf_counter() - began
        await bot.kill()
        return took

    async with bench.bot(tables=1) as (rig, _), Discord() as other:
        await rig.bot.stop()
        other.guild("Floor")
        launches = (rig.launch, partial(rig.launch, GAMES="uune"), partial(other.launch, FLOOR_BOT))
        turns = [[await seconds(launch) for launch in launches] for _ in range(7)]
    with_all, with_one, theirs = map(statistics.median, zip(*turns, strict=True))
    return [
        Row(
            measure,
            f"{ours:.2f} s against {theirs:.2f} s: {ours / theirs:.1f} ×",
            f"at most {most} ×",
            ours <= most * theirs,
        )
        for measure, ours, most in (
            ("Start to ready, median", with_all, 4),
            ("The same with `GAMES=uune`", with_one, 3.3),
        )
    ]
