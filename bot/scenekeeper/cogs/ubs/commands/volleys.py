"""Aiming several NPCs' attacks, making them, and answering them."""

from scenekeeper_rules.core.table import Table
from scenekeeper_rules.ubs.contests import volleys

from ....respond.context import Context
from ....respond.once import once
from ....respond.router import on
from ..cards.buttons import Draft
from ..cards.parts import CancelVolley, Defend
from ..cards.picker import picker_card
from ..cards.volley import BEST, AimVolley, LooseVolley, PickVolleyStat, volley_card
from .picker import done_or


@on(AimVolley)
async def aim(ctx: Context, control: AimVolley) -> None:
    await ctx.show(lambda table: volley_card(table, control, int(ctx.values[0]) if ctx.values else None))


@on(PickVolleyStat)
async def pick_stat(ctx: Context, control: PickVolleyStat) -> None:
    await ctx.show(lambda table: volley_card(table, control.but(stat="" if ctx.values[0] == BEST else ctx.values[0])))


@on(LooseVolley)
async def loose(ctx: Context, control: LooseVolley) -> None:
    def move(table: Table) -> None:
        volleys.volley(table, dict(control.aimed), control.stat)

    afresh = AimVolley(aimed=control.aimed, stat=control.stat)
    await ctx.play(
        once(control, control.drawn, ctx.request.place.channel, move),
        then=done_or(ctx, lambda table: volley_card(table, afresh)),
    )


@on(Defend)
async def defend(ctx: Context, control: Defend) -> None:
    await ctx.show(lambda t: picker_card(t, Draft("contest", contest=volleys.own_attack(t, control.volley).id)))


@on(CancelVolley)
async def cancel(ctx: Context, control: CancelVolley) -> None:
    await ctx.play(lambda table: volleys.cancel_volley(table, control.volley))
