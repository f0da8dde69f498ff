"""From the invite to a first roll, on the real process."""

import asyncio
import hashlib
import json

import pytest

from tests.support.process import WireTable, eventually
from tests.wire.guild import LONG_AGO

on_the_shared_bot = pytest.mark.asyncio(loop_scope="module")


async def invited(rig, patience=30):
    """A server whose system channel is its second, and the welcome that it gets."""
    table = WireTable(rig.discord, players=1)
    table.guild.remove_bot()
    table.guild.system_channel = table.guild.channel("general")
    table.guild.invite_bot()
    (welcome,) = await eventually(lambda: table.guild.system_channel.messages, patience=patience)
    return table, welcome


async def first_uune_roll(owner, card):
    picker = await owner.click(card, "Roll")
    await owner.select(picker.message, "Pick resources", ["Sight"])


async def first_classic_roll(owner, card):
    await owner.submit(
        (await owner.click(card, "New task")).modal, {"Goal": "Pick the lock", "Difficulty": ["Difficulty 2"]}
    )


async def first_ubs_roll(owner, card):
    await owner.click((await owner.click(card, "Check")).message, "Wits")


async def first_red_age_roll(owner, card):
    await owner.click((await owner.click(card, "Check")).message, "Str")


FIRST_ROLLS = {
    "Uune": ("uune", first_uune_roll),
    "Uune Classic": ("classic", first_classic_roll),
    "UBS": ("ubs", first_ubs_roll),
    "Red Age": ("redage", first_red_age_roll),
}


@on_the_shared_bot
@pytest.mark.parametrize("game", FIRST_ROLLS)
async def test_an_owner_gets_from_the_invite_to_a_roll_by_buttons_and_forms(running, game):
    table, welcome = await invited(running)
    owner, channel, (system, roll) = table.gm, welcome.channel, FIRST_ROLLS[game]
    started = await owner.click(welcome, game)
    await owner.submit((await owner.click(welcome, "New character")).modal, {"Name": "Mira"})
    await owner.submit((await owner.click(started.message, "New scene")).modal, {"Goal": "Get past the gate"})
    card = await eventually(lambda: next((message for message in channel.messages if "GM" in message.buttons), None))
    await roll(owner, card)

    ((played, seed),) = await running.query("SELECT system, seed FROM campaign WHERE guild_id = :g", g=table.guild.id)
    bodies = await running.query(
        "SELECT body FROM event JOIN campaign ON id = campaign_id WHERE guild_id = :g", g=table.guild.id
    )
    assert played == system
    assert any(json.loads(body).get("dice") for (body,) in bodies)
    assert hashlib.sha256(bytes.fromhex(seed)).hexdigest() in welcome.text
    assert not table.channel.messages
    assert not running.discord.violations


async def test_only_an_invite_brings_a_welcome(rig):
    # The first invite comes before the bot has started.
    inviting = asyncio.create_task(invited(rig, patience=120))
    await rig.launch()
    table, welcome = await inviting
    guild, channel = table.guild, welcome.channel
    await table.gm.click(welcome, "UBS")

    guild.announce("GUILD_DELETE", {"id": str(guild.id), "unavailable": True})
    guild.announce("GUILD_CREATE", guild.json() | {"unavailable": False})
    rig.discord.gateway.reconnect(resume=False)
    await table.gm.slash(channel, "help")
    other = WireTable(rig.discord)
    await other.gm.slash(other.channel, "r", expression="d6")
    await rig.bot.stop()
    other.guild.remove_bot()
    await rig.launch()
    # The bot notices that removal once it is ready, and so has dealt with the first server.
    async with asyncio.timeout(30):
        while not await rig.query("SELECT 1 FROM departure WHERE guild_id = :g", g=other.guild.id):
            await asyncio.sleep(0.2)
    guild.me["joined_at"] = LONG_AGO
    guild.announce("GUILD_CREATE", guild.json())
    assert (await table.players[0].click(welcome, "New character")).modal
    await rig.discord.quiet()
    assert [message for message in channel.messages if "Help" in message.buttons] == [welcome]

    guild.remove_bot()
    guild.invite_bot()
    await eventually(lambda: "This channel plays **UBS**" in channel.messages[-1].text)
    assert "Traceback" not in rig.bot.output


@on_the_shared_bot
async def test_an_owner_takes_back_a_server_that_a_player_set_up_for_fun(running):
    table, welcome = await invited(running)
    owner, (player,), channel = table.gm, table.players, welcome.channel

    async def played():
        bound = "SELECT system, gms FROM campaign JOIN binding ON id = campaign_id WHERE place_id = :g"
        return tuple(*await running.query(bound, g=table.guild.id))

    await player.slash(channel, "character create", name="Mira")
    await player.slash(channel, "scene start", goal="Look around", difficulty=10)
    refused = await player.slash(channel, "campaign create", system="ubs", scope="server")
    assert ("Manage Server" in refused.text, refused.message.buttons) == (True, [])
    await owner.click((await owner.slash(channel, "scene end")).message, "Become GM")
    assert await played() == ("uune", f"{player.id} {owner.id}")

    await player.slash(channel, "campaign gm", member=player, remove=True)
    await owner.click((await owner.click(welcome, "UBS")).message, "Switch to UBS")
    assert await played() == ("ubs", str(owner.id))
    assert "set aside" in (await player.slash(channel, "campaign list")).text
    assert "set aside" not in (await table.guild.member("Newcomer").slash(channel, "campaign list")).text
