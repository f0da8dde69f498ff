"""The GM's panel."""

from scenekeeper_rules.core.moves.sheets import set_field
from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.redage import calls, details, fights, rests

from ...cards.picks import chosen_characters, is_hidden
from ...cards.redage import buttons, forms
from ...cards.redage.gm import gm_card, party_rest_card
from ...respond.context import Context
from ...respond.router import on
from ..forms import on_form
from ..sheet import sheet_of


@on(buttons.NextRound)
async def next_round(ctx: Context, _: buttons.NextRound) -> None:
    await ctx.play(fights.next_round, then=ctx.if_private(gm_card))


@on_form(buttons.AddNpcs, forms.npc_form)
def _add_npcs(table: Table, _: buttons.AddNpcs, answers: Answers) -> None:
    count, name = details.counted_name(answers.text("name"))
    damage, attack, armored = fights.npc_attack_in(answers.text("attack"))
    dc, health, hidden = answers.number("dc"), answers.number("health"), is_hidden(answers)
    fights.add_npcs(table, name, dc, health, damage, count, attack=attack, armored=armored, hidden=hidden)


@on(buttons.HideHealth)
async def hide_health(ctx: Context, control: buttons.HideHealth) -> None:
    await ctx.play(
        lambda table: set_field(table, control.npc, "hidden-health", "on" if control.hidden else "off"),
        then=sheet_of(ctx, control.npc),
        quiet=True,
    )


@on(buttons.ChooseAttacker)
async def choose_attacker(ctx: Context, _: buttons.ChooseAttacker) -> None:
    await ctx.show(lambda table: gm_card(table, int(ctx.values[0])))


@on(buttons.NpcAttacks)
async def npc_attacks(ctx: Context, control: buttons.NpcAttacks) -> None:
    targets = [control.target] if control.target else []
    await ctx.play(lambda table: calls.npc_attacks(table, control.npc, targets, control.drawn), then=gm_card)


@on_form(buttons.CallDefense, forms.defense_call_form)
def _call_defense(table: Table, _: buttons.CallDefense, answers: Answers) -> None:
    attack, _space, surprise = answers.text("attack").partition(" ")
    save, dc, damage = answers.text("save"), answers.number("dc"), answers.text("damage")
    threat = calls.threat_from(table, None, attack, save, dc, damage, surprise=bool(surprise))
    calls.call_defense(table, chosen_characters(answers), threat)


@on_form(buttons.CallCheck, forms.check_call_form)
def _call_check(table: Table, _: buttons.CallCheck, answers: Answers) -> None:
    calls.call_check(table, chosen_characters(answers), answers.text("stat"), answers.number("dc"))


@on(buttons.RestParty)
async def rest_party(ctx: Context, control: buttons.RestParty) -> None:
    if kind := control.kind:
        await ctx.play(lambda table: rests.rest(table, None, kind, whole_party=True), then=gm_card)
    else:
        await ctx.show(party_rest_card)
