"""Whether the bot slows or swells as its scenes, its history and its servers grow."""

import asyncio
from functools import partial

from tools.benchmark.ageing import add_campaigns, add_history, writing
from tools.benchmark.bench import Row, faculty_rolls, in_flight, median_ms, next_scene, resident_mb, settle


async def history(bench):
    """Times a roll on an old database and a new one.

    Half of the log is in the campaigns that roll, and half in 2,450 others.
    """
    old, new = [], []
    async with bench.bot(tables=50) as (aged, aged_tables), bench.bot(tables=50) as (fresh, fresh_tables):
        for rig, tables in ((aged, aged_tables), (fresh, fresh_tables)):
            await in_flight(faculty_rolls(tables)[: len(tables)])
            await in_flight(partial(next_scene, table) for table in tables)
            await settle(rig)
        async with writing(aged.url) as database:
            await database.write(partial(add_campaigns, count=2450))
            await database.write(partial(add_history, rolls=10_200, campaigns=range(1, 51)))
            await database.write(partial(add_history, rolls=200, campaigns=range(51, 2501)))
        ((events, characters),) = await aged.query(
            "SELECT (SELECT count(*) FROM event), (SELECT count(*) FROM entity WHERE kind = 'character')"
        )
        assert events >= 1_000_000, events
        assert characters >= 10_000, characters
        size = await _bytes_stored(aged)
        for aged_table, fresh_table in zip(aged_tables, fresh_tables, strict=True):
            for replies, table in ((old, aged_table), (new, fresh_table)):
                replies += await in_flight(faculty_rolls([table]), width=1)
    full, empty = median_ms(old), median_ms(new)
    result = f"{full:.2f} ms against {empty:.2f} ms: {full / empty:.2f} ×"
    measure = "A roll with 1,000,000 log rows and 10,000 characters stored, against a new database"
    return [
        Row(measure, result, "at most 1.2 ×", full <= 1.2 * empty),
        Row("That database's size, per roll", f"{size / events / 1000:.1f} kB"),
    ]


async def _bytes_stored(rig):
    if rig.file.exists():
        return rig.file.stat().st_size
    ((size,),) = await rig.query("SELECT pg_database_size(current_database())")
    return size


async def long_scene(bench):
    first, last = [], []
    async with bench.bot(tables=60) as (rig, tables):
        long, short = tables[:30], tables[30:]
        await in_flight(partial(table.roll, f"Rumour {n}", n) for n in range(199) for table in long)
        await settle(rig)
        for long_table, short_table in zip(long, short, strict=True):
            for replies, table in ((last, long_table), (first, short_table)):
                replies.append(await faculty_rolls([table])[0]())
                # Its card is edited before the next roll is timed.
                await asyncio.sleep(0.05)
    late, early = median_ms(last), median_ms(first)
    result = f"{late:.2f} ms against {early:.2f} ms: {late / early:.2f} ×"
    return [Row("The 200th roll of a scene against the first", result, "at most 2 ×", late <= 2 * early)]


async def memory(bench):
    """Measures memory over 100,000 rolls. Level means that the second 50,000 add under 5%."""
    readings = []
    async with bench.bot(tables=2500) as (rig, tables):
        for _ in range(2):
            await in_flight(faculty_rolls(tables))
            await settle(rig)
            readings.append(resident_mb(rig.bot))
            await in_flight(partial(next_scene, table) for table in tables)
    half, whole = readings
    result = f"{whole:.0f} MB, and {half:.0f} MB at half-way"
    met = whole < 150 and whole < 1.05 * half
    return [Row("Memory with 2,500 servers after 100,000 rolls", result, "under 150 MB, and level", met)]
