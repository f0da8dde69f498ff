"""Damage, healing, rests, repairs, relics and levels."""

from scenekeeper_rules.redage import growth, harm, relics, rests, wear

from ...cards.redage import buttons, forms
from ...respond.context import Context, View
from ...respond.router import on
from ..scene import gm_panel
from .panels import menu, panel_view


def _back_from(ctx: Context, control: buttons.DealDamage | buttons.Heal) -> View | None:
    return gm_panel(ctx) if control.from_gm_panel else menu(control.character) if control.character else None


@on(buttons.DealDamage)
async def damage(ctx: Context, control: buttons.DealDamage) -> None:
    if not ctx.submitted:
        await ctx.show(lambda table: forms.damage_form(table, control))
        return
    target, amount, kind = ctx.answers.text("target"), ctx.answers.number("amount") or 0, ctx.answers.text("kind")
    await ctx.play(
        lambda table: harm.damage(table, target, amount, shock=kind == "shock", swarm=kind == "swarm"),
        then=_back_from(ctx, control),
    )


@on(buttons.Heal)
async def heal(ctx: Context, control: buttons.Heal) -> None:
    if not ctx.submitted:
        await ctx.show(lambda table: forms.heal_form(table, control))
        return
    target, amount = ctx.answers.text("target"), ctx.answers.number("amount") or 0
    await ctx.play(lambda table: harm.heal(table, target, amount), then=_back_from(ctx, control))


@on(buttons.TakeRest)
async def rest(ctx: Context, control: buttons.TakeRest) -> None:
    await ctx.play(lambda table: rests.rest(table, control.character, control.kind), then=menu(control.character))


@on(buttons.Repair)
async def repair(ctx: Context, control: buttons.Repair) -> None:
    await ctx.play(lambda table: wear.repair(table, control.character, control.item), then=menu(control.character))


@on(buttons.PerformRite)
async def rite(ctx: Context, control: buttons.PerformRite) -> None:
    await ctx.play(
        lambda table: relics.perform(table, control.character, control.relic, control.rite),
        then=panel_view(buttons.OpenRelics(character=control.character, page=control.page)),
    )


@on(buttons.LevelUp)
async def level_up(ctx: Context, control: buttons.LevelUp) -> None:
    await ctx.play(lambda table: growth.level_up(table, control.character), then=menu(control.character))
