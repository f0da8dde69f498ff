"""A bot that uses every call the stand-in knows, for its self-test. It runs only under wire."""

import asyncio
import io
import json
import os
import signal
from typing import Any

import discord
from discord import Interaction, app_commands, ui
from discord.ext import commands
from discord.http import Route

assert Route.BASE.startswith("http://127.0.0.1:")
assert discord.Asset.BASE.startswith("http://127.0.0.1:")
mode, options = os.environ.get("MODE", ""), dict[str, Any](intents=discord.Intents.default())
if "SHARD" in os.environ:
    options |= {"shard_ids": [int(os.environ["SHARD"])], "shard_count": 2}
if mode == "plain":
    connect = discord.gateway.DiscordWebSocket.from_client
    discord.gateway.DiscordWebSocket.from_client = lambda *a, **k: connect(*a, **k | {"compress": False})
    options["intents"].members = True


class Example(commands.AutoShardedBot if mode == "sharded" else commands.Bot):
    async def setup_hook(self) -> None:
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, lambda: asyncio.ensure_future(self.close()))
        self.add_dynamic_items(Karma)
        if not await self.tree.fetch_commands():
            await self.tree.sync()
            print("synced")

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        pass


class Karma(ui.DynamicItem[ui.Button], template=r"karma:(\d+)"):
    def __init__(self, count: int) -> None:
        super().__init__(ui.Button(label=f"Spend Karma ({count})", custom_id=f"karma:{count}"))
        self.count = count

    @classmethod
    async def from_custom_id(cls, interaction: Interaction, item: Any, match: Any) -> "Karma":
        return cls(int(match[1]))

    async def callback(self, i: Interaction) -> None:
        await i.response.edit_message(view=card(self.count + 1))


def card(count: int) -> ui.LayoutView:
    section = ui.Section(f"spent {count}", accessory=Karma(count))
    return ui.LayoutView(timeout=None).add_item(ui.Container(ui.TextDisplay("# Card"), section))


class Form(ui.Modal, title="Sheet"):
    old = ui.TextInput(label="Name", max_length=5)
    new = ui.Label(text="Notes", component=ui.TextInput(default="none", required=False))
    kind = ui.Label(text="Kind", component=ui.Select(options=[discord.SelectOption(label="Elf", value="e")]))

    async def on_submit(self, i: Interaction) -> None:
        await i.response.edit_message(content=f"{self.old} {self.new.component} {self.kind.component.values}")


class Panel(ui.View):
    @ui.button(label="Later (off)", disabled=True)
    async def off(self, i: Interaction, _: Any) -> None: ...

    @ui.button(label="Later")
    async def later(self, i: Interaction, _: Any) -> None:
        await i.response.defer()
        await i.edit_original_response(content="by webhook")

    @ui.button(label="Direct")
    async def direct(self, i: Interaction, _: Any) -> None:
        await i.response.defer()
        await i.message.edit(content="by channel")

    @ui.button(label="Form")
    async def form(self, i: Interaction, _: Any) -> None:
        await i.response.send_modal(Form())

    @ui.select(
        placeholder="Pick dice", max_values=2, options=[discord.SelectOption(label=x, value=x * 2) for x in "ABC"]
    )
    async def dice(self, i: Interaction, menu: ui.Select) -> None:
        await i.response.send_message(" ".join(menu.values))

    @ui.select(cls=ui.UserSelect, placeholder="Pick a player")
    async def player(self, i: Interaction, menu: ui.UserSelect) -> None:
        await i.response.send_message(menu.values[0].display_name)


bot = Example(command_prefix=commands.when_mentioned, **options)
command, roll = bot.tree.command, app_commands.Group(name="roll", description="Roll")
bot.tree.add_command(roll)


@roll.command()
@app_commands.rename(as_="as")
@app_commands.choices(edge=[app_commands.Choice(name="Sharp", value=2)])
async def faculty(
    i: Interaction,
    name: app_commands.Range[str, 1, 8],
    bonus: app_commands.Range[int, 0, 5] = 0,
    edge: int = 0,
    as_: discord.Member | None = None,
    secret: bool = False,
) -> None:
    await i.response.send_message(f"{name} {bonus} {edge} {(as_ or i.user).display_name}", ephemeral=secret)


@faculty.autocomplete("name")
async def names(i: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    pool = {"many": ["x"] * 26, "long": ["x" * 101]}.get(typed, [f"{typed}ght"])
    return [app_commands.Choice(name=name, value=f"v{i.namespace.bonus}") for name in pool]


@command()
async def where(i: Interaction) -> None:
    facts = [i.guild.name, i.channel.name, type(i.channel).__name__, i.permissions.manage_guild]
    facts += [i.user.guild_permissions.manage_guild, i.guild.shard_id, os.getpid()]
    await i.response.send_message(" ".join(map(str, facts)))


@command()
async def echo(i: Interaction, file: discord.Attachment) -> None:
    copy = discord.File(io.BytesIO((await file.read())[::-1]), file.filename)
    await i.response.send_message(embed=discord.Embed(title="T").add_field(name="N", value="V"), file=copy)


@command()
async def show(i: Interaction, v2: bool = False, secret: bool = False) -> None:
    await i.response.send_message(None if v2 else "panel", view=card(0) if v2 else Panel(), ephemeral=secret)


@command()
async def slow(i: Interaction, how: str, wait: float = 0.2) -> None:
    if how != "late":
        await i.response.defer(ephemeral=how == "follow")
    await asyncio.sleep(wait)
    if how == "follow":
        await i.followup.send("first")
        await (await i.followup.send("second")).edit(content="second, edited")
        await (await i.followup.send("third")).delete()
    elif how == "edit":
        await i.edit_original_response(content="edited")
        print("original:", (await i.original_response()).content)
    elif how == "late":
        await i.response.send_message("too late")


@command()
async def raw(i: Interaction, method: str, path: str, body: discord.Attachment) -> None:
    """Sends any request body, past discord.py's own checks, and reports the status."""
    path = path.replace("CALLBACK", f"/interactions/{i.id}/{i.token}/callback")
    try:
        for payload in json.loads(await body.read()):
            await bot.http.request(Route(method, path), json=payload)
        result = "ok"
    except discord.HTTPException as error:
        result = f"{error.status} {error.code}"
    print("raw:", result)
    if "callback" not in path or result.endswith("50035"):
        await i.response.send_message(result)


@command()
async def post(i: Interaction) -> None:
    message = await i.channel.send("posted", file=discord.File(io.BytesIO(b"x"), "a.txt"))
    await message.pin()
    await message.edit(content="reposted")
    await (await i.channel.send("gone")).delete()
    await i.response.send_message((await i.channel.fetch_message(message.id)).content, ephemeral=True)


if __name__ == "__main__":
    bot.run(os.environ["DISCORD_TOKEN"])
