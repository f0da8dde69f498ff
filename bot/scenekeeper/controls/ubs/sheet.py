"""Hits, healing and a species' changes of state."""

from scenekeeper_rules.core.moves.sheets import set_field
from scenekeeper_rules.ubs.harm import hit
from scenekeeper_rules.ubs.healing import heal

from ...cards.ubs import buttons
from ...cards.ubs.healing import healing_card
from ...cards.ubs.sheet import absorb_form
from ...respond.context import Context
from ...respond.router import on
from ..scene import gm_panel
from ..sheet import sheet_of


@on(buttons.TakeHit)
async def take_hit(ctx: Context, control: buttons.TakeHit) -> None:
    then = sheet_of(ctx, control.character) if control.character else gm_panel(ctx)
    await ctx.play(lambda table: hit(table, control.character or int(ctx.values[0])), then=then)


@on(buttons.HitAnyway)
async def hit_anyway(ctx: Context, control: buttons.HitAnyway) -> None:
    await ctx.play(lambda table: hit(table, control.character, control.stat, body=True))


@on(buttons.OpenHealing)
async def open_healing(ctx: Context, control: buttons.OpenHealing) -> None:
    patient = int(ctx.values[0]) if ctx.values else control.character
    await ctx.show(lambda table: healing_card(table, patient, control.magical))


@on(buttons.Heal)
async def mend(ctx: Context, control: buttons.Heal) -> None:
    await ctx.play(
        lambda table: heal(table, control.character, control.stat, magical=control.magical, fully=control.fully),
        then=lambda table: healing_card(table, control.character, control.magical),
    )


@on(buttons.SetState)
async def set_state(ctx: Context, control: buttons.SetState) -> None:
    if not control.value and not ctx.submitted:
        await ctx.show(lambda table: absorb_form(table, control))
        return
    value = control.value or ctx.answers.text("value")
    await ctx.play(
        lambda t: set_field(t, control.character, control.field, value), then=sheet_of(ctx, control.character)
    )
