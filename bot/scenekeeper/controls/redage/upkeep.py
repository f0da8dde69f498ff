"""Damage, healing, rests, repairs, relics and levels."""

from scenekeeper_rules.core.table import Table
from scenekeeper_rules.redage import growth, harm, relics, rests, switches, wear

from ...cards.redage import buttons, forms
from ...respond.context import Context, View
from ...respond.router import on
from ..forms import by_form
from ..scene import gm_panel
from .panels import menu, panel_view


def _back_from(ctx: Context, control: buttons.DealDamage | buttons.Heal) -> View | None:
    return gm_panel(ctx) if control.from_gm_panel else menu(control.character) if control.character else None


@on(buttons.DealDamage)
async def damage(ctx: Context, control: buttons.DealDamage) -> None:
    targets, amount, kind = ctx.answers.picks("target"), ctx.answers.text("amount"), ctx.answers.text("kind")

    def move(table: Table) -> None:
        if points := harm.rolled_amount(table, amount, "damage"):
            for target in targets:
                harm.damage(table, target, points, shock=kind == "shock", swarm=kind == "swarm")

    await by_form(ctx, lambda table: forms.damage_form(table, control), move, then=_back_from(ctx, control))


@on(buttons.Heal)
async def heal(ctx: Context, control: buttons.Heal) -> None:
    target, amount = ctx.answers.text("target"), ctx.answers.text("amount")

    def move(table: Table) -> None:
        if points := harm.rolled_amount(table, amount, "healing"):
            harm.heal(table, target, points)

    await by_form(ctx, lambda table: forms.heal_form(table, control), move, then=_back_from(ctx, control))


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


@on(buttons.Switch)
async def switch(ctx: Context, control: buttons.Switch) -> None:
    await ctx.play(lambda table: switches.switch(table, control.character, ctx.values[0]), then=menu(control.character))


@on(buttons.LevelUp)
async def level_up(ctx: Context, control: buttons.LevelUp) -> None:
    await ctx.play(lambda table: growth.level_up(table, control.character), then=menu(control.character))
