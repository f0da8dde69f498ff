"""/campaign check on the real process."""

import asyncio
import re

from tests.support.process import WireTable, eventually


def standing(table):
    """The messages, private ones too, that have not been deleted."""
    return [message for message in table.channel.history.values() if not message.deleted]


async def offering(table, label):
    return await eventually(
        lambda: next((message for message in standing(table) if label in message.buttons), None),
        lambda: f"{label} in {standing(table)}",
    )


async def press(table, *labels):
    for label in labels:
        reply = await table.gm.click(await offering(table, label), label)
        if reply.modal:
            await table.gm.submit(reply.modal, {})
        await table.guild.discord.quiet(0.1)


async def test_a_whole_check_outlives_a_kill_and_double_clicks(rig):
    await rig.launch(CARD_PAUSE="0")
    table = WireTable(rig.discord)
    rig.discord.fail_next("PATCH", f"/channels/{table.channel.id}/messages/", 403, 50013)
    first = await table.gm.slash(table.channel, "campaign check")
    assert first.files["die.png"].startswith(b"\x89PNG")
    await press(table, "Yes")
    assert list((await offering(table, "Yes")).files) == ["check.txt"]
    await press(table, "Yes", "Open form", "Open it again", "Post it")
    await offering(table, "No error")

    await rig.bot.kill()
    await rig.launch()
    await press(table, "No error")
    # Both presses wait for the user to leave Discord, and only one pings.
    panel = await offering(table, "Ping me")
    await asyncio.gather(table.gm.click(panel, "Ping me"), table.gm.click(panel, "Ping me"))
    ping = await offering(table, "None came")
    await rig.discord.quiet()
    assert standing(table) == [ping]
    assert ping.data["content"].startswith(f"<@{table.gm.id}> ")
    await press(table, "Yes")

    report = await offering(table, "Check again")
    assert standing(table) == [report]
    assert re.findall(r"^(?:FAIL|skip) .*", report.text, re.MULTILINE) == ["FAIL Editing: error 50013"]
    assert await rig.query("SELECT * FROM campaign") == []
    assert not rig.discord.violations
    assert not rig.discord.unknown
    assert "Traceback" not in rig.bot.output


async def test_stopping_while_the_ping_waits_sends_none(rig):
    await rig.launch()
    table = WireTable(rig.discord)
    await table.gm.slash(table.channel, "campaign check")
    await press(table, "Skip", "Skip", "Skip", "Skip", "Ping me", "Stop")
    report = await offering(table, "Check again")
    # It finishes what is in flight first.
    await rig.bot.stop()
    assert standing(table) == [report]
