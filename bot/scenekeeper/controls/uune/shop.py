"""Shopping, paying and dropping by button."""

from scenekeeper_rules.core.party import active
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.between import belongings, shop
from scenekeeper_rules.uune.sheet import Hero
from scenekeeper_rules.uune.tables.worksheets import graded

from ...cards.uune import prep_buttons as buttons
from ...cards.uune import shop as forms
from ...respond.context import Context
from ...respond.router import on
from ..sheet import sheet_of


def _buyer(table: Table, shopper: int | None) -> int | None:
    return shopper if table.actor.is_gm else None


@on(buttons.AskStore)
async def ask_store(ctx: Context, control: buttons.AskStore) -> None:
    if not ctx.submitted:
        await ctx.show(lambda table: forms.store_form(table, control))
        return
    said, unusual = ctx.answers, ctx.answers.picks("unusual")
    await ctx.play(
        lambda table: shop.shop(
            table,
            *graded(said),
            said.text("item"),
            said.text("types"),
            specialty="specialty" in unusual,
            illicit="illicit" in unusual,
            who=control.shopper,
        )
    )


@on(buttons.Buy)
async def buy(ctx: Context, control: buttons.Buy) -> None:
    if await ctx.look(lambda table: table.actor.is_gm and not control.shopper and not active(table, Hero)):
        await ctx.show(lambda table: forms.buying_form(table, control.ware))
    else:
        await ctx.play(lambda table: shop.buy_one(table, control.ware, _buyer(table, control.shopper)))


@on(buttons.BuyMore)
async def buy_more(ctx: Context, control: buttons.BuyMore) -> None:
    if not ctx.submitted:
        await ctx.show(lambda table: forms.buying_form(table, control.ware))
        return
    who, count, each = ctx.answers.text("character"), ctx.answers.number("number"), ctx.answers.number("price")
    await ctx.play(lambda table: shop.buy(table, control.ware, who, count or 0, each))


@on(buttons.PayByFavor)
async def pay_by_favor(ctx: Context, control: buttons.PayByFavor) -> None:
    await ctx.play(lambda table: shop.ask_favor(table, control.ware, _buyer(table, control.shopper)))


@on(buttons.PartWith)
async def part_with(ctx: Context, control: buttons.PartWith) -> None:
    if not ctx.submitted:
        await ctx.show(lambda table: forms.parting_form(table, control))
        return
    things, money = ctx.answers.picks("things"), ctx.answers.number("money")
    await ctx.play(
        lambda table: belongings.part_with(table, control.character, things, money),
        then=sheet_of(ctx, control.character),
    )
