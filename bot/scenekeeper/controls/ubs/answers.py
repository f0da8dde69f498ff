"""Called checks, roll-under faults and prices."""

from scenekeeper_rules.core.moves.answers import answer
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.ubs.approach import Approach
from scenekeeper_rules.ubs.calls import face_fault
from scenekeeper_rules.ubs.prices import name_price

from ...cards.blocks import Card
from ...cards.ubs import buttons
from ...cards.ubs.answers import call_card, fault_stat_form, price_form
from ...respond.context import Context
from ...respond.router import on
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


@on(buttons.NamePrice)
async def price(ctx: Context, control: buttons.NamePrice) -> None:
    if ctx.submitted:
        await ctx.play(lambda table: name_price(table, control.prompt, ctx.answers.text("price")))
    else:
        await ctx.show(lambda table: price_form(table, control))


@on(buttons.FaceFault)
async def fault(ctx: Context, control: buttons.FaceFault) -> None:
    who, _, name = (control.chosen or ctx.values[0]).partition(":")
    character, stat = int(who), ctx.answers.text("stat")
    if not stat and (form := await ctx.look(lambda table: fault_stat_form(table, character, name))):
        await ctx.send(form)
        return

    def back(table: Table) -> Card:
        return (gm_panel(ctx) if table.actor.is_gm else sheet_of(ctx, character))(table)

    await ctx.play(lambda table: face_fault(table, character, name, Approach(stat)), then=back)
