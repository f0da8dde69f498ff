"""How much a roll asks of PostgreSQL and of Discord."""

import asyncio
from statistics import median

from tests.support.process import eventually, open_rig, pool_in
from tests.support.requests import play_by_buttons, round_trips_of_rolls, under_the_global_limit


async def test_a_roll_and_its_card_take_six_round_trips(postgres_url):
    assert median(await round_trips_of_rolls(postgres_url)) <= 6


async def test_play_by_buttons_edits_the_card_by_tokens_even_after_a_restart(rig):
    await rig.launch(CARD_PAUSE="0.05")
    table = await rig.table(players=2)
    await rig.bot.stop()
    await rig.launch(CARD_PAUSE="0.05")
    await eventually(lambda: table.card.edits)
    before = len(rig.discord.requests)
    assert await play_by_buttons(table) == 12
    assert under_the_global_limit(rig.discord.requests[before:]) == []
    assert not rig.discord.violations


async def test_a_spent_token_is_tried_once_and_the_channel_does_the_rest(rig):
    await rig.launch(CARD_PAUSE="0.05")
    table, discord = await rig.table(), rig.discord
    table.let_tokens_expire()
    before = len(discord.requests)
    for name in ("The ford", "The bridge"):
        await table.card_shows(pool_in(await table.roll(name)))
    edits = [path.split("/")[1] for method, path in discord.requests[before:] if method == "PATCH"]
    assert edits == ["webhooks", "channels", "channels"]


async def test_edits_by_token_do_not_wait_for_a_share_of_the_global_limit(rig):
    await rig.launch(CARD_PAUSE="0.01", CARD_RATE="0.001")
    table = await rig.table()
    for number in range(12):
        await table.card_shows(pool_in(await table.roll(f"Rumour {number}")))


async def test_two_processes_that_are_both_sent_every_roll_play_each_once(postgres_url):
    async with open_rig(postgres_url) as rig:
        await rig.launch()
        table = await rig.table(players=5)
        await rig.launch()
        names = [f"Rumour {number}" for number in range(40)]
        for first in range(0, len(names), 8):
            await asyncio.gather(*(table.roll(names[each], each) for each in range(first, first + 8)))
        await rig.discord.quiet()
        assert await rig.rolls(table) == dict.fromkeys(names, 1)
        await table.card_shows(await rig.pool(table))
