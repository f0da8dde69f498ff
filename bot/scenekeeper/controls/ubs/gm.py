"""The GM's panel."""

from scenekeeper_rules.core.table import Table
from scenekeeper_rules.ubs import calls, healing, npcs
from scenekeeper_rules.ubs.approach import Approach

from ...cards.picks import chosen_characters, chosen_mode
from ...cards.ubs import buttons
from ...cards.ubs.gm import call_form, gm_card, npc_form
from ...respond.context import Context
from ...respond.router import on
from ..forms import by_form
from ..scene import gm_panel


@on(buttons.GmPage)
async def turn_page(ctx: Context, control: buttons.GmPage) -> None:
    await ctx.show(lambda table: gm_card(table, control.page))


@on(buttons.CallCheck)
async def call_check(ctx: Context, _: buttons.CallCheck) -> None:
    def move(table: Table) -> None:
        mode = chosen_mode(ctx.answers)
        approach = Approach(ctx.answers.text("stat"), modifier=ctx.answers.number("modifier") or 0, mode=mode)
        calls.call_check(table, chosen_characters(ctx.answers), approach, ctx.answers.text("reason"))

    await by_form(ctx, call_form, move, gm_panel(ctx))


@on(buttons.WithdrawCalls)
async def withdraw_calls(ctx: Context, _: buttons.WithdrawCalls) -> None:
    await ctx.play(calls.withdraw_calls, then=gm_panel(ctx))


@on(buttons.HealParty)
async def heal_party(ctx: Context, _: buttons.HealParty) -> None:
    await ctx.play(healing.heal_party, then=gm_panel(ctx))


@on(buttons.AddNpcs)
async def add_npcs(ctx: Context, _: buttons.AddNpcs) -> None:
    def move(table: Table) -> None:
        answers = ctx.answers
        wounds, count = (answers.number(key, least=1) or 1 for key in ("wounds", "count"))
        scores, recurring = npcs.read_scores(answers.text("stats")), answers.text("stays") == "recurring"
        npcs.add_npcs(table, answers.text("name"), wounds, count, scores=scores, recurring=recurring)

    await by_form(ctx, npc_form, move, gm_panel(ctx))


@on(buttons.ClearFallen)
async def clear_fallen(ctx: Context, _: buttons.ClearFallen) -> None:
    await ctx.play(npcs.clear_fallen, then=gm_panel(ctx), quiet=True)
