"""Shopping, loot, paying and dropping by button."""

from scenekeeper_rules.core.party import active
from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.between import belongings, shop
from scenekeeper_rules.uune.sheet import Hero
from scenekeeper_rules.uune.tables.worksheets import graded

from ...cards.picks import chosen_characters
from ...cards.uune import prep_buttons as buttons
from ...cards.uune import shop as forms
from ...respond.context import Context
from ...respond.router import on
from ..forms import by_form, on_form
from ..sheet import sheet_of


def _buyer(table: Table, shopper: int | None) -> int | None:
    return shopper if table.actor.is_gm else None


@on(buttons.AskStore)
async def ask_store(ctx: Context, control: buttons.AskStore) -> None:
    said, unusual = ctx.answers, ctx.answers.picks("unusual")
    await by_form(
        ctx,
        lambda table: forms.store_form(table, control),
        lambda table: shop.shop(
            table,
            *graded(said),
            said.text("item"),
            said.text("types"),
            specialty="specialty" in unusual,
            illicit="illicit" in unusual,
            who=control.shopper,
        ),
    )


@on(buttons.Buy)
async def buy(ctx: Context, control: buttons.Buy) -> None:
    if await ctx.look(lambda table: table.actor.is_gm and not control.shopper and not active(table, Hero)):
        await ctx.show(lambda table: forms.buying_form(table, control.ware))
    else:
        await ctx.play(lambda table: shop.buy_one(table, control.ware, _buyer(table, control.shopper)))


@on(buttons.BuyMore)
async def buy_more(ctx: Context, control: buttons.BuyMore) -> None:
    said = ctx.answers
    await by_form(
        ctx,
        lambda table: forms.buying_form(table, control.ware),
        lambda t: shop.buy(t, control.ware, said.text("character"), said.number("number") or 0, said.number("price")),
    )


@on(buttons.PayByFavor)
async def pay_by_favor(ctx: Context, control: buttons.PayByFavor) -> None:
    await ctx.play(lambda table: shop.ask_favor(table, control.ware, _buyer(table, control.shopper)))


@on_form(buttons.HandOut, forms.loot_form)
def _hand_out(table: Table, _: buttons.HandOut, answers: Answers) -> None:
    belongings.hand_out(table, chosen_characters(answers), answers.lines("things"), answers.number("money"))


@on(buttons.PartWith)
async def part_with(ctx: Context, control: buttons.PartWith) -> None:
    said = ctx.answers
    await by_form(
        ctx,
        lambda table: forms.parting_form(table, control),
        lambda table: belongings.part_with(table, control.character, said.picks("things"), said.number("money")),
        sheet_of(ctx, control.character),
    )
