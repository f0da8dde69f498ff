"""How long other tables wait while one table does something heavy."""

import asyncio
import itertools
import re
from functools import partial
from time import perf_counter

from tests.support.process import went_through
from tools.benchmark.ageing import add_history, writing
from tools.benchmark.bench import Row, faculty_rolls, next_scene, settle, waited

ROLLS_A_SECOND = 20


async def neighbours(bench):
    async with bench.bot(tables=201) as (rig, (busy, *others)):
        await faculty_rolls([busy])[0]()
        await next_scene(busy)
        await settle(rig)
        ((campaign,),) = await rig.query("SELECT id FROM campaign WHERE guild_id = :guild", guild=busy.guild.id)
        async with writing(rig.url) as database:
            await database.write(partial(add_history, rolls=100_000, campaigns=[campaign]))
        rig.discord.timeout = 600
        rolls, rows = iter(faculty_rolls(others)), []
        for what, heavy, most in (
            ("one user sends 400 commands at once", _flood, 1000),
            ("a heavy `/odds` and a PDF are made", _odds_and_pdf, 250),
            ("a campaign of 100,000 rolls is exported and imported", _export_and_import, 250),
            ("it is searched five times", _search, 250),
            ("it is recapped and made into a book", _recap_and_book, 250),
        ):
            start = perf_counter()
            slowest = max(await _waits_during(heavy(busy), rolls)) * 1000
            result = f"{slowest:.0f} ms, over {perf_counter() - start:.1f} s"
            rows.append(
                Row(f"The slowest roll at other tables while {what}", result, f"under {most:,} ms", slowest < most)
            )
        giant = await rig.table(players=4)
        for number in range(110):
            await giant.players[number % 4].slash(giant.channel, "r", expression="10x 1000d6")
        slowest = max(await _waits_during(_recap(giant), rolls)) * 1000
        what = "The slowest roll at other tables during a recap of 110 rolls of `10x 1000d6`"
        rows.append(Row(what, f"{slowest:.0f} ms", "under 250 ms", slowest < 250))
    return rows


async def _waits_during(heavy, rolls):
    working, sent = asyncio.create_task(heavy), []
    for roll in itertools.takewhile(lambda _: not working.done(), rolls):
        await asyncio.sleep(1 / ROLLS_A_SECOND)
        sent.append(asyncio.create_task(waited(roll, perf_counter())))
    await working
    return await asyncio.gather(*sent)


async def _flood(table):
    """Sends one user's flood of commands. Their answers may come late: it is the other tables that are measured."""
    sent = (table.players[3].slash(table.channel, "r", expression="1d6") for _ in range(400))
    await asyncio.gather(*sent, return_exceptions=True)


async def _odds_and_pdf(table):
    player = table.players[0]
    odds, printed = await asyncio.gather(
        player.slash(table.channel, "odds", expression="20d20kh10"), player.slash(table.channel, "character print")
    )
    assert odds.files, odds.text
    assert printed.files, printed.text


async def _export_and_import(table):
    exported = await table.gm.slash(table.channel, "campaign export")
    (file,) = exported.files.items()
    elsewhere = table.guild.discord.guild("Elsewhere")
    gm = elsewhere.member("Gia", manage_guild=True)
    offer = await gm.slash(elsewhere.channel("play"), "campaign import", file=file)
    done = await gm.click(offer.message, "Import")
    assert re.search(r"100,\d{3} log entries", offer.text), offer.text
    assert "imported" in done.text or went_through(done), done.text


async def _recap(table):
    recap = await table.gm.slash(table.channel, "recap", everything=True)
    assert "d6 made" in (await table.gm.click(recap.message, "Luck")).text


async def _search(table):
    for _ in range(5):
        assert "No page or line" in (await table.gm.slash(table.channel, "journal", search="xylophone")).text


async def _recap_and_book(table):
    recap = await table.gm.slash(table.channel, "recap", everything=True)
    assert (await table.gm.click(recap.message, "Book")).files
