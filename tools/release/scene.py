"""A Uune scene in mid-play: the real process's database, and the messages whose buttons are still to be pressed."""

import asyncio
import json

from tests.support.old_databases import lay_down
from tests.support.process import open_rig
from tools.release.formats import gzipped_database, json_lines

# Too long for a `custom_id`, so that the button that carries it is stashed.
NARRATION = "Bram holds his breath, presses his ear to the cold oak of the archive door, and counts the guard's steps."


def record():
    return asyncio.run(play())


async def play():
    async with open_rig() as rig:
        bot = await rig.launch()
        guild = rig.discord.guild("Table")
        channel = guild.channel("play")
        members = [guild.member("Gia", manage_guild=True), guild.member("Ana"), guild.member("Bo")]
        messages = await half_a_scene(channel, *members)
        await rig.discord.quiet(1.5)
        assert await bot.stop() == 0, bot.output
        assert not rig.discord.violations
        pins = {
            "guild": guild.id,
            "channel": channel.id,
            "members": [{"name": m.name, "manage_guild": m.manage_guild, "user_id": m.id} for m in members],
        }
        pins |= {f"message {name}": message.json() for name, message in messages.items()}
        return {"scene.json": json_lines(pins), "scene.sqlite.gz": gzipped_database(rig.file)}


async def half_a_scene(channel, gm, ana, bo):
    """Plays the scene's first half, with dice thrown at the table so that the rest can be checked by its values."""
    await ana.slash(channel, "character create", name="Mira")
    await bo.slash(channel, "character create", name="Bram")
    await gm.slash(channel, "scene start", goal="Get into the archive", difficulty=20)
    await gm.slash(channel, "campaign set", setting="table-dice", value="on")
    await gm.slash(channel, "scene add", kind="environment", name="Darkness")
    roll = await ana.slash(channel, "roll faculty", name="Sight", dice="4")
    slip = await bo.slash(channel, "roll environment", name="Darknes", dice="5", say=NARRATION)
    await gm.slash(channel, "gm call", check="risk", reason="A loose tile", character="Bram")
    await channel.guild.discord.quiet(1.5)
    prompt = next(message for message in channel.messages if "Bram: roll risk" in message.buttons)
    card = next(message for message in reversed(channel.messages) if "GM" in message.buttons)
    picker, panel = await ana.click(card, "Roll"), await gm.click(card, "GM")
    assert any(":~" in button["custom_id"] for button in slip.message.parts(2)), slip
    replies = {"roll": roll, "stashed": slip, "picker": picker, "panel": panel}
    return {"card": card, "prompt": prompt} | {name: reply.message for name, reply in replies.items()}


async def restore(rig, folder):
    """Puts a recorded scene in a rig whose bot has not started. Returns its members and its messages, by name."""
    pins = json.loads((folder / "scene.json").read_bytes())
    await lay_down(folder / "scene.sqlite.gz", rig.url)
    guild = rig.discord.guild("Table", pins.pop("guild"))
    channel = guild.channel("play", pins.pop("channel"))
    members = {member["name"]: guild.member(**member) for member in pins.pop("members")}
    in_order = sorted(pins.items(), key=lambda pair: int(pair[1]["id"]))
    return members, {name.removeprefix("message "): channel.preload(data) for name, data in in_order}
