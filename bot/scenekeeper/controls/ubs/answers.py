"""Called checks, roll-under faults and prices."""

from scenekeeper_rules.core.moves.answers import answer
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.ubs.approach import Approach
from scenekeeper_rules.ubs.calls import PLAIN, face_fault
from scenekeeper_rules.ubs.group_calls import own_call
from scenekeeper_rules.ubs.prices import name_price

from ...cards.blocks import Card
from ...cards.ubs import buttons
from ...cards.ubs.answers import call_card, group_card, price_form
from ...respond.context import Context
from ...respond.router import on
from ..forms import by_form
from ..scene import gm_panel
from ..sheet import sheet_of
from .rolls import done_or


@on(buttons.OpenCall)
async def open_call(ctx: Context, control: buttons.OpenCall) -> None:
    await ctx.show(lambda table: call_card(table, control.prompt))


@on(buttons.AnswerCall)
async def answer_call(ctx: Context, control: buttons.AnswerCall) -> None:
    then = done_or(ctx, lambda table: call_card(table, control.prompt))
    await ctx.play(lambda table: answer(table, control.prompt, control.choice), then=then)


@on(buttons.AnswerGroupCall)
async def answer_group_call(ctx: Context, control: buttons.AnswerGroupCall) -> None:
    call = await ctx.look(lambda table: own_call(table, control.group))
    if call is None:
        await ctx.show(lambda table: group_card(table, control.group))
    elif control.choosing:
        await ctx.show(lambda table: call_card(table, call.id))
    else:
        await ctx.play(lambda table: answer(table, call.id, PLAIN))


@on(buttons.NamePrice)
async def price(ctx: Context, control: buttons.NamePrice) -> None:
    await by_form(
        ctx,
        lambda table: price_form(table, control),
        lambda table: name_price(table, control.prompt, ctx.answers.text("price")),
    )


@on(buttons.FaceFault)
async def fault(ctx: Context, control: buttons.FaceFault) -> None:
    who, _, name = (control.chosen or ctx.values[0]).partition(":")
    character, approach = int(who), Approach(control.stat, modifier=control.modifier, mode=control.mode)

    def back(table: Table) -> Card:
        return (gm_panel(ctx) if table.actor.is_gm else sheet_of(ctx, character))(table)

    await ctx.play(lambda table: face_fault(table, character, name, approach), then=back)
