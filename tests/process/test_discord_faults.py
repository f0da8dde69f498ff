"""Whatever Discord does, play goes on and the card catches up."""

import asyncio

import pytest

from tests.support.process import eventually, pool_in

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.mark.parametrize("status", [429, 500])
async def test_a_reply_and_an_edit_that_fail_once_arrive(running, status):
    table = await running.table()
    running.discord.fail_next("POST", "/callback", status)
    running.discord.fail_next("PATCH", f"/messages/{table.card.id}", status)
    await table.card_shows(pool_in(await table.roll("The ford")))
    assert not running.discord.faults
    assert await running.rolls(table) == {"The ford": 1}


async def test_the_card_catches_up_after_an_outage_with_no_further_roll(running):
    table = await running.table()
    # discord.py does not retry this status itself.
    running.discord.fail_next("PATCH", f"/messages/{table.card.id}", 503)
    await table.card_shows(pool_in(await table.roll("The ford")))
    assert not running.discord.faults


async def test_a_forbidden_edit_is_not_repeated_until_the_next_roll(running):
    table, discord = await running.table(), running.discord
    table.let_tokens_expire()
    discord.fail_next("PATCH", f"/channels/{table.channel.id}", 403, 50013)
    await table.roll("The ford")
    await eventually(lambda: not discord.faults)
    await discord.quiet(2.5)
    assert table.card.edits == 0
    await table.card_shows(pool_in(await table.roll("The bridge")))


async def test_a_roll_whose_interaction_expired_is_posted_and_cannot_be_repeated(running):
    table = await running.table()
    running.discord.fail_next("POST", "/callback", 404, 10062)
    unanswered = asyncio.create_task(table.players[0].slash(table.channel, "roll faculty", name="Sight"))
    posted = await eventually(lambda: [m for m in table.channel.messages if "Sight" in m.text and not m.origin])
    unanswered.cancel()
    await table.card_shows(pool_in(posted[0]))
    again = await table.players[0].slash(table.channel, "roll faculty", name="Sight")
    assert "already rolled Sight" in again.text
    assert await running.rolls(table) == {"Sight": 1}


async def test_a_deleted_card_is_posted_anew(running):
    table = await running.table()
    table.card.delete()
    await table.card_shows(pool_in(await table.roll("The ford")))


async def test_a_card_in_an_archived_thread_is_posted_anew(running):
    table = await running.table()
    await table.gm.slash(table.channel, "scene end")
    table.channel = table.channel.thread("aside")
    first = (await table.start_scene()).message
    running.discord.fail_next("PATCH", f"/messages/{table.card.id}", 400, 50083)
    await table.card_shows(pool_in(await table.roll("The ford")))
    assert table.card is not first


async def test_an_interaction_delivered_twice_counts_once(running):
    table = await running.table()
    paid = await table.players[0].slash(table.channel, "character set", field="money", value="+5")
    origin, callbacks = paid.message.origin, len(running.discord.violations)
    origin.deliver()
    origin.deliver()
    await eventually(lambda: len(running.discord.violations) > callbacks)
    await running.discord.quiet()
    sheet = await table.players[0].slash(table.channel, "character export")
    assert b'"money": 5,' in next(iter(sheet.files.values()))
    assert sum(message.text == paid.text for message in table.channel.messages) == 1


@pytest.mark.parametrize("resume", [True, False])
async def test_play_goes_on_after_a_dropped_gateway(running, resume):
    table = await running.table()
    running.discord.gateway.reconnect(resume)
    await table.card_shows(pool_in(await table.roll("The ford")))
    assert await running.rolls(table) == {"The ford": 1}
