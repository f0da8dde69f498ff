"""/waiting and its buttons."""

from typing import Annotated

from scenekeeper_rules.core.moves.absence import answer_by_default

from ....play.story import prompt_messages
from ....respond.commands import About, slash
from ....respond.context import Context, done
from ....respond.router import on
from ..cards.waiting import OpenPrompt, OpenWaiting, PingWaiting, UseDefaults, ping_card, prompt_card, waiting_card


@slash("waiting", "Who the table is waiting on")
async def waiting_(ctx: Context, ping: Annotated[bool, About("Ping just them")] = False) -> None:
    await (ping_them(ctx, PingWaiting()) if ping else open_waiting(ctx, OpenWaiting()))


@on(OpenWaiting)
async def open_waiting(ctx: Context, control: OpenWaiting) -> None:
    guild = ctx.request.place.guild
    await ctx.send(await ctx.read(lambda c, table: waiting_card(table, guild, prompt_messages(c, table), control.page)))


@on(PingWaiting)
async def ping_them(ctx: Context, _: PingWaiting) -> None:
    ctx.look_as_onlooker()
    guild = ctx.request.place.guild
    await ctx.send(await ctx.read(lambda c, table: ping_card(table, guild, prompt_messages(c, table))), public=True)


@on(OpenPrompt)
async def open_one(ctx: Context, control: OpenPrompt) -> None:
    await ctx.show(lambda table: prompt_card(table, control.prompt))


@on(UseDefaults)
async def use_defaults(ctx: Context, control: UseDefaults) -> None:
    await ctx.play(lambda table: answer_by_default(table, control.prompts), then=done)
