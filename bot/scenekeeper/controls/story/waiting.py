"""The waiting list's buttons, and standing orders."""

from scenekeeper_rules.core.moves.absence import answer_by_default, set_orders

from ...cards.story.buttons import OpenPrompt, OpenWaiting, Orders, PingWaiting, SetOrders, UseDefaults
from ...cards.story.waiting import orders_card, ping_card, prompt_card, waiting_card
from ...play.story import prompt_messages
from ...respond.context import Context, done
from ...respond.router import on


@on(OpenWaiting)
async def open_waiting(ctx: Context, control: OpenWaiting) -> None:
    guild = ctx.request.place.guild
    await ctx.send(await ctx.read(lambda c, table: waiting_card(table, guild, prompt_messages(c, table), control.page)))


@on(PingWaiting)
async def ping(ctx: Context, _: PingWaiting) -> None:
    ctx.look_as_onlooker()
    guild = ctx.request.place.guild
    await ctx.send(await ctx.read(lambda c, table: ping_card(table, guild, prompt_messages(c, table))), public=True)


@on(OpenPrompt)
async def open_one(ctx: Context, control: OpenPrompt) -> None:
    await ctx.show(lambda table: prompt_card(table, control.prompt))


@on(UseDefaults)
async def use_defaults(ctx: Context, control: UseDefaults) -> None:
    await ctx.play(lambda table: answer_by_default(table, control.prompts), then=done)


@on(Orders)
async def orders(ctx: Context, control: Orders) -> None:
    await ctx.show(lambda table: orders_card(table, control.character))


@on(SetOrders)
async def choose_orders(ctx: Context, control: SetOrders) -> None:
    await ctx.play(
        lambda table: set_orders(table, control.character, ctx.values),
        then=lambda table: orders_card(table, control.character),
        quiet=True,
    )
