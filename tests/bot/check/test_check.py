import re

import discord
import pytest
from sqlalchemy import text

from scenekeeper import __version__
from scenekeeper.respond import sender
from tests.support.double_clicks import twice
from tests.support.messages import assert_fits
from tests.support.places import thread_in

CALLBACK, FOLLOW_UP, IN_CHANNEL = "/interactions/*", "/webhooks/*", "/channels/*/messages*"
# What someone presses when all is well. A form is submitted as it opens.
WELL = ("Yes", "Yes", "Open form", "Open it again", "Post it", "No error", "Ping me", "Yes")


async def press(seat, *labels):
    for label in labels:
        reply = await seat.click(label)
        if reply.result.modal:
            await seat.submit(reply)
        assert_fits(*seat.messages)


async def check(seat, *labels):
    await seat.slash("campaign check")
    await press(seat, *labels)
    return seat.messages[-1]


def marked(report, mark):
    """Each failure, or the name of each step that was ok or skipped."""
    box = report.markdown.split("```")[1]
    assert max(map(len, box.splitlines())) <= 25
    entries = re.findall(rf"^{mark} +(.*)", box.replace("\n     ", " "), re.MULTILINE)
    return entries if mark == "FAIL" else [name for entry in entries for name in entry.split(", ")]


def public(seat):
    return [message for message in seat.messages if not message.ephemeral]


async def denying(table, **permissions):
    overwrite = discord.PermissionOverwrite(**dict.fromkeys(permissions, False))
    channel = table.guild.create_text_channel("strict", overwrites={table.env.bot.user: overwrite})
    bot = table.env.bot.get_guild(table.guild.id)
    await table.env.settle()
    assert not bot.me.guild_permissions.administrator
    return channel


async def stored(table):
    tables = ("campaign", "action", "event", "entity", "stash")
    return await table.services.database.read(
        lambda connection: [connection.execute(text(f"SELECT * FROM {name}")).all() for name in tables]
    )


@pytest.mark.parametrize("system", [None, "lantern"])
async def test_a_check_that_passes_leaves_only_its_report(table):
    before = await stored(table)
    report = await check(table.gm, *WELL)
    assert len(marked(report, "ok")) == 11
    assert not marked(report, "FAIL")
    assert not marked(report, "skip")
    assert [message.id for message in table.gm.messages] == [report.id]
    assert report.ephemeral
    assert await stored(table) == before
    assert __version__ in report.text
    assert discord.__version__ in report.text
    assert "text channel" in report.text
    assert not re.search(r"\d{7}", report.text)
    assert table.gm.member.name not in report.text.split()
    again = await table.gm.click("Check again")
    assert "1 of 6" in again.private
    assert len(table.gm.messages) == 2


async def test_it_is_for_a_gm_and_so_are_its_public_buttons(table):
    assert (await table.ana.slash("campaign check")).refused("Manage Server")
    await table.gm.slash("campaign gm", member=table.ana)
    await check(table.ana, *WELL[:5])
    for label in ("No error", "Stop"):
        assert (await table.bo.click(label)).refused("Manage Server")
    await press(table.ana, *WELL[5:])
    assert len(marked(table.ana.messages[-1], "ok")) == 11


@pytest.mark.parametrize("system", [None])
async def test_with_no_campaign_a_player_is_refused(table):
    assert (await table.ana.slash("campaign check")).refused("Manage Server")


async def test_it_sends_a_picture_then_a_file_on_a_follow_up(table):
    first = await table.gm.slash("campaign check")
    assert first.message.parts(12)
    assert [file.filename for file in first.message.attachments] == ["die.png"]
    (follow_up,) = (await table.gm.member.click(first.message.handle, label="Yes")).followups
    assert [file.filename for file in follow_up.attachments] == ["check.txt"]


async def test_the_ping_is_of_its_user_alone(table):
    await check(table.gm, *WELL[:7])
    (ping,) = public(table.gm)
    assert ping.pings == {table.gm.id}
    assert "these words" in ping.handle.content


async def test_a_ping_that_cannot_be_sent_leaves_nothing(table, monkeypatch):
    async def unreachable(*_):
        raise ConnectionResetError

    monkeypatch.setattr(sender.InteractionSender, "ping", unreachable)
    await check(table.gm, *WELL[:6])
    table.env.inject_error("POST", IN_CHANNEL, status=400, code=200000)
    await press(table.gm, "Ping me")
    (report,) = table.gm.messages
    assert marked(report, "FAIL") == ["Ping: not sent"]


async def test_a_form_can_be_dismissed_and_opens_with_another_word_the_second_time(table):
    await check(table.gm, "Yes", "Yes")
    await table.gm.click("Open form")
    first = await table.gm.click("Open form")
    await table.gm.submit(first)
    second = await table.gm.click("Open it again")
    assert [opened.form["word"]["value"] for opened in (first, second)] == ["apple", "pear"]
    assert first.result.modal["custom_id"] != second.result.modal["custom_id"]
    # A phone that remembers the form sends the old word, which must not pass.
    await table.gm.submit(second, word="apple")
    await press(table.gm, "No", "Stop")
    assert marked(table.gm.messages[-1], "FAIL") == ["Second form: wrong value"]


async def test_each_thing_that_looked_wrong_gets_a_cure_of_its_own(table):
    report = await check(table.gm, "No", "No", "It won't work", "Post it", "An error", "Ping me", "Empty")
    failed = [line.split(":")[0] for line in marked(report, "FAIL")]
    assert failed == ["Picture", "File", "Form", "Reply", "Ping"]
    assert all(f"**{name}:** " in report.markdown for name in failed)
    assert marked(report, "skip") == ["Second form"]


async def test_every_question_can_be_skipped(table):
    report = await check(table.gm, "Skip", "Skip", "Skip", "Skip", "Ping me", "None came")
    assert len(marked(report, "skip")) == 5
    assert marked(report, "FAIL") == ["Ping: none came"]
    assert "Unmute" in report.text


@pytest.mark.parametrize(("presses", "passed"), [(0, 5), (1, 6), (3, 8), (5, 9), (7, 10)])
async def test_stopping_anywhere_leaves_only_the_report(table, presses, passed):
    report = await check(table.gm, *WELL[:presses], "Stop")
    assert (len(marked(report, "ok")), len(marked(report, "skip"))) == (passed, 11 - passed)
    assert len(table.gm.messages) == 1


async def test_it_outlives_restarts(table):
    await check(table.gm, *WELL[:2])
    opened = await table.gm.click("Open form")
    await table.restart()
    await table.gm.submit(opened)
    await press(table.gm, *WELL[3:5])
    await table.restart()
    await press(table.gm, *WELL[5:])
    assert len(marked(table.gm.messages[-1], "ok")) == 11
    assert len(table.gm.messages) == 1


async def test_a_double_click_on_a_panel_answers_one_question(table):
    await check(table.gm)
    await twice(table.gm, await table.gm.click("Yes"), "Yes")
    assert [message.buttons[0] for message in table.gm.messages] == ["Open form"]


async def test_the_press_that_does_not_delete_the_panel_posts_nothing(table):
    await check(table.gm, *WELL[:6])
    table.env.inject_error("DELETE", FOLLOW_UP, status=404, code=10008)
    await table.gm.click("Ping me")
    assert not public(table.gm)


async def test_a_slow_bot_still_deletes_its_public_message(table, monkeypatch):
    await table.gm.slash("campaign gm", member=table.ana)
    await check(table.ana, *WELL[:5])
    before = len(public(table.ana))
    monkeypatch.setattr(sender, "DEFER_AFTER", 0)
    await table.ana.click("Stop")
    assert len(public(table.ana)) == before - 1
    assert marked(table.ana.messages[-1], "ok")


@pytest.mark.parametrize(
    ("before", "method", "path", "code", "line", "cure"),
    [
        (None, "POST", IN_CHANNEL, 160005, "Posting", "Unlock"),
        (None, "PATCH", IN_CHANNEL, 50083, "Editing", "archived"),
        (None, "GET", IN_CHANNEL, 50013, "Reading", "denial"),
        (None, "DELETE", IN_CHANNEL, 0, "Deleting", "by hand"),
        (None, "POST", CALLBACK, 40005, "Picture", "upload"),
        (0, "POST", FOLLOW_UP, 50035, "File", "fault in the bot"),
        (4, "POST", FOLLOW_UP, 200000, "Reply", "AutoMod"),
        (6, "POST", FOLLOW_UP, 200000, "Ping", "AutoMod"),
        (6, "PATCH", FOLLOW_UP, 0, "Ping", "again in a minute"),
    ],
)
async def test_a_step_that_discord_refuses_stops_no_other(table, before, method, path, code, line, cure):
    if before is not None:
        await check(table.gm, *WELL[:before])
    table.env.inject_error(method, path, status=400, code=code)
    await (check(table.gm) if before is None else press(table.gm, WELL[before]))
    while "Check again" not in (buttons := table.gm.messages[-1].buttons):
        await press(table.gm, buttons[0])
    report = table.gm.messages[-1]
    assert marked(report, "FAIL") == [f"{line}: error {code or 400}"]
    assert cure in report.text
    assert len(marked(report, "ok")) == (7 if line == "Posting" else 10)
    assert len(table.gm.messages) == 1 + (line == "Deleting")


async def test_a_public_message_that_cannot_be_deleted_is_owned_up_to(table):
    await check(table.gm, *WELL[:5])
    table.env.inject_error("DELETE", FOLLOW_UP, status=400)
    reply = await table.gm.click("No error")
    assert "by hand" in reply.private
    assert "Ping me" in reply.buttons


@pytest.mark.parametrize(
    ("denied", "name"),
    [
        ("view_channel", "View Channel"),
        ("send_messages", "Send Messages"),
        ("send_messages_in_threads", "Send Messages in Threads"),
        ("attach_files", "Attach Files"),
        ("read_message_history", "Read Message History"),
    ],
)
async def test_a_missing_permission_is_named_and_nothing_is_left(table, denied, name):
    gm = table.gm.at(await denying(table, **{denied: True}))
    report = await check(gm, *WELL)
    assert name in marked(report, "FAIL")[0]
    assert report.text.count("Allow the bot's role") == 1
    assert not public(gm)


async def test_a_thread_does_not_need_send_messages(table):
    gm = table.gm.at(await thread_in(table, await denying(table, send_messages=True)))
    report = await check(gm, "Stop")
    assert "public thread" in report.text
    assert not marked(report, "FAIL")


async def test_a_private_thread_without_the_bot_has_its_own_cure(table):
    gm = table.gm.at(await thread_in(table, table.channel, table.gm))
    table.env.inject_error("POST", IN_CHANNEL, status=403, code=50001)
    report = await check(gm, "Stop")
    assert "private thread" in report.text
    assert "Mention it here" in report.text


async def test_a_check_says_that_speech_needs_webhooks(table):
    report = await check(table.gm.at(await denying(table, manage_webhooks=True)), *WELL)
    assert "Manage Webhooks" in report.text
    assert "/say posts cards" in report.text
