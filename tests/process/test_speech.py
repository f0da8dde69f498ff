"""Speech through a webhook, over real HTTP."""

import pytest

from tests.support.process import eventually

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_long_speech_in_a_thread_is_posted_edited_and_removed(running):
    table = await running.table()
    player, thread = table.players[0], table.channel.thread("aside")
    panel = (await player.slash(thread, "say", text=f"<@{table.gm.id}> " + "word " * 700)).message
    assert [message.data["author"]["username"] for message in thread.messages] == ["Hero 0", "Hero 0"]
    assert sum(message.text.count("word") for message in thread.messages) == 700
    assert not table.gm.notifications
    await player.submit((await player.click(panel, "Edit")).modal, {"Your words": "Hush."})
    await eventually(lambda: [message.text for message in thread.messages] == ["Hush."])
    await player.click(panel, "Remove")
    await eventually(lambda: not thread.messages)


async def test_a_turn_notifies_its_player_once_and_says_why(running):
    table = await running.table()
    await table.gm.slash(table.channel, "say", text="A knock.", next="Hero 0")
    player = table.players[0]
    assert await eventually(lambda: player.notifications) == [f"<@{player.id}> Hero 0, it is your turn."]
