"""What Discord and its apps do that its reference does not say."""

import pytest

from tests.support.process import eventually, pool_in

pytestmark = pytest.mark.asyncio(loop_scope="module")


def text_in(modal):
    return modal.data["components"][0]["component"].get("value")


async def answers_to(member, message, placeholder, option):
    """Picks an option, and returns the new messages that answer it."""
    history = message.channel.history
    before = len(history)
    await member.select(message, placeholder, [option])
    return await eventually(
        lambda: [m for m in [*history.values()][before:] if m.origin and m.origin.source is message]
    )


async def test_a_form_opened_again_shows_what_is_so_now(running):
    table = await running.table()
    player = table.players[0]
    panel = (await player.slash(table.channel, "sheet")).message
    await player.click(panel, "Edit")
    await player.submit((await player.click(panel, "Name and look")).modal, {"Name": "Mira"})
    panel = (await player.slash(table.channel, "sheet")).message
    await player.click(panel, "Edit")
    assert text_in((await player.click(panel, "Name and look")).modal) == "Mira"


async def test_an_option_can_be_picked_again_after_an_answer_apart(running):
    table = await running.table()
    party = (await table.gm.slash(table.channel, "party", public=True)).message
    drawn = party.text
    for _ in range(2):
        (sheet,) = await answers_to(table.players[0], party, "Open a sheet", "Hero 1")
        assert (sheet.ephemeral, "Hero 1" in sheet.text) == (True, True)
    assert party.text == drawn


async def test_an_option_can_be_picked_again_after_a_refusal(running):
    table = await running.table()
    player = table.players[0]
    panel = (await player.click(table.card, "Roll")).message
    await player.slash(table.channel, "roll faculty", name="Sight")
    for _ in range(2):
        (refusal,) = await answers_to(player, panel, "Pick resources", "Sight")
        assert (refusal.ephemeral, "already rolled Sight" in refusal.text) == (True, True)


async def test_a_dismissed_form_leaves_its_option_alive(running):
    table = await running.table()
    player = table.players[0]
    await table.gm.slash(table.channel, "campaign set", setting="table-dice", value="on")
    panel = (await player.click(table.card, "Roll")).message
    for _ in range(2):
        await player.select(panel, "Pick resources", ["Sight"])
        assert sum(label.startswith("Continue") for label in panel.buttons) == 1
        opened = await player.click(panel, "Continue")
    await player.submit(opened.modal, {"Faces": "3"})
    assert await running.rolls(table) == {"Sight": 1}


async def test_a_notification_says_what_waits(running):
    table = await running.table()
    await table.gm.slash(table.channel, "gm call", check="luck", character="Hero 1")
    await eventually(lambda: table.players[1].notifications)
    await running.discord.quiet()
    (said,) = table.players[1].notifications
    assert "Hero 1" in said
    assert "luck" in said
    assert not table.players[0].notifications


async def test_a_private_thread_is_told_once_how_to_let_the_bot_in(running):
    table = await running.table()
    await table.gm.slash(table.channel, "scene end")
    thread = table.channel = table.channel.thread("cellar", private=True)
    await table.start_scene()
    await running.discord.quiet()
    table.let_tokens_expire()
    before = thread.forbidden
    await table.roll("The ford")
    await eventually(lambda: thread.forbidden > before)
    await running.discord.quiet()
    for number in range(3):
        await table.roll(f"The bridge {number}", player=number)
    await running.discord.quiet(1.5)
    (note,) = [message for message in thread.history.values() if "private thread" in message.text]
    assert (note.ephemeral, note.origin.member) == (True, table.players[0])
    assert thread.forbidden == before + 1
    thread.mention_bot()
    await table.card_shows(pool_in(await table.roll("The gate")))


async def test_an_old_card_keeps_within_its_few_edits(running):
    table = await running.table()
    table.channel.backdate = 7200
    await table.gm.slash(table.channel, "scene show")
    await running.discord.quiet()
    table.let_tokens_expire()
    for number in range(4):
        await table.card_shows(pool_in(await table.roll(f"The ford {number}")))
        await eventually(lambda edits=number: table.card.edits > edits)
    assert not table.channel.slowed


async def test_no_reply_waits_for_an_edit_that_discord_holds_up(running):
    table, discord = await running.table(), running.discord
    old = table.card
    discord.fail_next("PATCH", f"/messages/{old.id}", 429, 30046, retry_after=8)
    pool = pool_in(await table.roll("The ford"))
    await eventually(lambda: not discord.faults)
    await table.gm.slash(table.channel, "scene show")
    await eventually(lambda: table.card is not old)
    assert (old.edits, pool_in(table.card)) == (0, pool)
    await eventually(lambda: old.edits == 2)
    assert "moved further down" in old.text


async def test_long_japanese_prose_arrives_whole(running):
    table = await running.table()
    notes = [letter * 180 for letter in "あいうえおかきくけこさしすせそたちつてと"]
    before = len(table.channel.history)
    await table.gm.slash(table.channel, "note", text="\n".join(notes))
    await running.discord.quiet()
    told = "".join(message.text for message in [*table.channel.history.values()][before:])
    assert all(note in told for note in notes)
    assert "あああ" in (await table.gm.slash(table.channel, "recap")).text
    assert not running.discord.violations
