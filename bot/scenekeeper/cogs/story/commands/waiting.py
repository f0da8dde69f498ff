"""/waiting and its buttons."""

from typing import Annotated

from scenekeeper_rules.core.moves.absence import answer_by_default
from scenekeeper_rules.core.moves.answers import withdraw_prompt

from ....play.story import prompt_messages
from ....respond.commands import About, slash
from ....respond.context import Context, done
from ....respond.router import on
from ..cards.waiting import (
    OpenPrompt,
    OpenWaiting,
    PingWaiting,
    UseDefaults,
    WithdrawPrompt,
    ping_card,
    prompt_card,
    waiting_card,
)


@slash("waiting", "Who the table is waiting on")
async def waiting_(ctx: Context, ping: Annotated[bool, About("Ping just them")] = False) -> None:
    await (ping_them(ctx, PingWaiting()) if ping else open_waiting(ctx, OpenWaiting()))


@on(OpenWaiting)
async def open_waiting(ctx: Context, control: OpenWaiting) -> None:
    guild = ctx.request.place.guild
    await ctx.send(await ctx.read(lambda c, table: waiting_card(table, guild, prompt_messages(c, table), control.page)))


@on(PingWaiting)
async def ping_them(ctx: Context, _: PingWaiting) -> None:
    guild, spent = ctx.request.place.guild, None
    if ctx.responder.sender.on_private_message:
        spent = await ctx.read(lambda c, table: waiting_card(table, guild, prompt_messages(c, table), pinged=True))
    ctx.look_as_onlooker()
    ping = await ctx.read(lambda c, table: ping_card(table, guild, prompt_messages(c, table)))
    if spent:
        await ctx.send(spent)
    await ctx.send(ping, public=True)


@on(OpenPrompt)
async def open_one(ctx: Context, control: OpenPrompt) -> None:
    await ctx.show(lambda table: prompt_card(table, control.prompt))


@on(WithdrawPrompt)
async def withdraw_one(ctx: Context, control: WithdrawPrompt) -> None:
    await ctx.play(lambda table: withdraw_prompt(table, control.prompt), then=done)


@on(UseDefaults)
async def use_defaults(ctx: Context, control: UseDefaults) -> None:
    await ctx.play(lambda table: answer_by_default(table, control.prompts), then=done)
