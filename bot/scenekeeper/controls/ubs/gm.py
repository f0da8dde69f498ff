"""The GM's panel."""

from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.ubs import calls, healing, npcs
from scenekeeper_rules.ubs.approach import Approach

from ...cards.picks import chosen_characters, chosen_mode
from ...cards.ubs import buttons
from ...cards.ubs.gm import call_form, gm_card, npc_form
from ...respond.context import Context
from ...respond.router import on
from ..forms import on_form
from ..scene import gm_panel


@on(buttons.GmPage)
async def turn_page(ctx: Context, control: buttons.GmPage) -> None:
    await ctx.show(lambda table: gm_card(table, control.page))


@on_form(buttons.CallCheck, call_form)
def _call_check(table: Table, _: buttons.CallCheck, answers: Answers) -> None:
    mode = chosen_mode(answers)
    approach = Approach(answers.text("stat"), modifier=answers.number("modifier") or 0, mode=mode)
    calls.call_check(table, chosen_characters(answers), approach, answers.text("reason"))


@on(buttons.WithdrawCalls)
async def withdraw_calls(ctx: Context, _: buttons.WithdrawCalls) -> None:
    await ctx.play(calls.withdraw_calls, then=gm_panel(ctx))


@on(buttons.HealParty)
async def heal_party(ctx: Context, _: buttons.HealParty) -> None:
    await ctx.play(healing.heal_party, then=gm_panel(ctx))


@on_form(buttons.AddNpcs, npc_form)
def _add_npcs(table: Table, _: buttons.AddNpcs, answers: Answers) -> None:
    wounds, count = (answers.number(key, least=1) or 1 for key in ("wounds", "count"))
    scores, recurring = npcs.read_scores(answers.text("stats")), answers.text("stays") == "recurring"
    npcs.add_npcs(table, answers.text("name"), wounds, count, scores=scores, recurring=recurring)


@on(buttons.ClearFallen)
async def clear_fallen(ctx: Context, _: buttons.ClearFallen) -> None:
    await ctx.play(npcs.clear_fallen, then=gm_panel(ctx), quiet=True)
