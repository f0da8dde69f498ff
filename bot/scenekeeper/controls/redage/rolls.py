"""The buttons that roll."""

from scenekeeper_rules.core.moves.sheets import add_entry
from scenekeeper_rules.core.table import Move, Table
from scenekeeper_rules.redage import answering, attacks, checks, magic, rerolls
from scenekeeper_rules.redage.bout import require_no_roll_since
from scenekeeper_rules.redage.figures import hero

from ...cards.redage import buttons, forms
from ...respond.context import Context
from ...respond.router import on
from .panels import menu


async def _roll(ctx: Context, control: buttons.Rolling, move: Move) -> None:
    def once(table: Table) -> None:
        require_no_roll_since(table, hero(table, control.character).sheet, control.drawn)
        move(table)

    await ctx.play(once, then=menu(control.character))


@on(buttons.Strike)
async def strike(ctx: Context, c: buttons.Strike) -> None:
    if not c.target and not ctx.submitted:
        await ctx.show(lambda table: forms.attack_form(table, c))
        return
    dc, modifier = ctx.answers.number("dc"), ctx.answers.number("modifier") or 0
    await _roll(
        ctx, c, lambda t: attacks.attack(t, c.character, c.weapon, c.target, dc, thrown=c.thrown, modifier=modifier)
    )


@on(buttons.Check)
async def check(ctx: Context, c: buttons.Check) -> None:
    await _roll(ctx, c, lambda table: answering.check(table, c.character, c.stat, c.dc, c.skill))


@on(buttons.UseCraft)
async def craft(ctx: Context, c: buttons.UseCraft) -> None:
    await _roll(ctx, c, lambda table: checks.craft(table, c.character, ctx.values[0], c.dc))


@on(buttons.Defend)
async def defend(ctx: Context, c: buttons.Defend) -> None:
    await _roll(ctx, c, lambda table: answering.defend(table, c.character, c.defense, dc=c.dc, against=c.against))


@on(buttons.CastSpell)
async def cast(ctx: Context, c: buttons.CastSpell) -> None:
    await _roll(ctx, c, lambda table: magic.cast(table, c.character, c.power, c.overcast, c.stress))


@on(buttons.UseSight)
async def sight(ctx: Context, c: buttons.UseSight) -> None:
    await _roll(ctx, c, lambda table: magic.sight(table, c.character, int(ctx.values[0])))


@on(buttons.Reroll)
async def reroll(ctx: Context, control: buttons.Reroll) -> None:
    await ctx.play(lambda table: rerolls.reroll(table, control.character, control.roll))


@on(buttons.Push)
async def push(ctx: Context, control: buttons.Push) -> None:
    await ctx.play(lambda table: magic.push(table, control.character, control.roll))


@on(buttons.NameImpairment)
async def name_impairment(ctx: Context, control: buttons.NameImpairment) -> None:
    if not ctx.submitted:
        await ctx.show(lambda table: forms.impairment_form(table, control))
        return
    name, detail = ctx.answers.text("name"), ctx.answers.text("detail")
    await ctx.play(lambda table: add_entry(table, control.character, "impairment", name, detail))
