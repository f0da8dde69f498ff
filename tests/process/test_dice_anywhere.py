"""Where commands are offered, and /r and /odds from a user's own account."""

import pytest

from scenekeeper.store.tables import metadata
from tests.support.process import WireTable, eventually
from tests.wire.guests import BOT_DM, GROUP_CHAT, SERVER, Carrier, Elsewhere

on_the_running_bot = pytest.mark.asyncio(loop_scope="module")
TOO_LONG_FOR_A_BUTTON = "3d1 # " + "for the glory of the marsh " * 5


async def rows(rig):
    return {name: await rig.query(f'SELECT count(*) FROM "{name}"') for name in metadata.tables}


def registrations(rig):
    return [method for method, path in rig.discord.requests if path.endswith("/commands")].count("PUT")


@on_the_running_bot
@pytest.mark.parametrize("context", [SERVER, GROUP_CHAT])
async def test_dice_work_where_the_bot_is_not_and_keep_nothing(running, context):
    before, place = await rows(running), Elsewhere(running.discord, context)
    uma, chat = place.user, place.chat
    assert uma.offered == {"r", "odds"}

    rolled = await uma.slash(chat, "r", expression="2d1+5")
    again = await uma.click(rolled.message, "Roll again")
    assert all("Total 7" in reply.text and not reply.ephemeral for reply in (rolled, again))
    long = await uma.slash(chat, "r", expression=TOO_LONG_FOR_A_BUTTON)
    assert "Total 3" in long.text
    assert not long.message.buttons
    await uma.slash(chat, "odds", expression="1d4", at_least=4, public=True)
    # Starting a worker may take a defer, and then the chart follows the first answer.
    (odds,) = await eventually(lambda: [message for message in chat.messages if message.files])
    assert "25" in odds.text
    assert list(odds.files) == ["odds.png"]
    assert await uma.autocomplete(chat, "r", "expression", "1d6") == [("1d6", "1d6")]
    assert "no GM" in (await uma.slash(chat, "r", expression="1d6", secret="gm")).text
    assert "expression" in (await uma.slash(chat, "odds")).text
    assert await rows(running) == before


@on_the_running_bot
async def test_where_the_bot_is_a_member_a_roll_from_an_account_is_logged_as_any_other(running):
    table = WireTable(running.discord)
    uma = Carrier(table.guild, "Uma")
    assert uma.offered == {command["name"] for command in running.discord.commands}
    rolled = await uma.slash(table.channel, "r", expression=TOO_LONG_FOR_A_BUTTON)
    assert "Total 3" in (await uma.click(rolled.message, "Roll again")).text
    assert (await uma.slash(table.channel, "log")).text.count("glory") >= 2


@on_the_running_bot
async def test_a_direct_message_offers_only_what_works_there(running):
    place = Elsewhere(running.discord, BOT_DM)
    uma, chat = place.user, place.chat
    assert uma.offered == {"r", "roll", "odds", "rules", "help", "privacy"}
    rolled = await uma.slash(chat, "roll dice", expression=TOO_LONG_FOR_A_BUTTON)
    assert "Total 3" in (await uma.click(rolled.message, "Roll again")).text
    assert (await uma.slash(chat, "rules")).message.selects
    assert "/r" in (await uma.slash(chat, "help")).text
    assert (await uma.slash(chat, "privacy delete")).message.buttons


async def test_the_commands_follow_the_portal_and_are_registered_only_when_that_changes(rig):
    installs, uma = rig.discord.portal["integration_types_config"], Elsewhere(rig.discord, SERVER).user
    del installs["1"]
    bot = await rig.launch()
    assert (uma.offered, registrations(rig), rig.discord.violations) == (set(), 1, [])
    assert "integration_type=1" not in bot.output
    await bot.kill()

    installs["1"] = {}
    for _ in range(2):
        bot = await rig.launch()
        assert (uma.offered, registrations(rig)) == ({"r", "odds"}, 2)
        assert "integration_type=1" in bot.output
        await bot.kill()
