"""The GM's panels that more than one game has: karma, NPCs and other channels."""

from scenekeeper_rules.core.moves.campaigns import become_gm
from scenekeeper_rules.core.moves.npcs import bring_npcs, remove_npcs
from scenekeeper_rules.core.table import Table

from ....respond.commands import slash
from ....respond.context import Context
from ....respond.panels import gm_panel
from ....respond.router import on
from ....ui.blocks import Card
from ..cards.elsewhere import BringNpcs, other_channels_card
from ..cards.gm import BecomeGm, OpenNpcs, OpenOtherChannels, RemoveNpcs, npcs_card
from ..cards.overflow import OpenOverflow, overflow_card


@slash("karma", "GM: the karma panel")
async def karma(ctx: Context) -> None:
    await ctx.show(lambda table: ctx.cards(table).karma(table))


@on(OpenNpcs)
async def open_npcs(ctx: Context, control: OpenNpcs) -> None:
    await ctx.show(lambda table: npcs_card(table, control.page))


@on(RemoveNpcs)
async def remove(ctx: Context, _: RemoveNpcs) -> None:
    await ctx.play(lambda table: remove_npcs(table, [int(npc) for npc in ctx.values]), then=gm_panel(ctx))


@on(OpenOtherChannels)
async def open_other_channels(ctx: Context, control: OpenOtherChannels) -> None:
    await ctx.show(lambda table: other_channels_card(table, control.page))


@on(OpenOverflow)
async def open_overflow(ctx: Context, _: OpenOverflow) -> None:
    def view(table: Table) -> Card:
        table.require_gm("use the GM's controls")
        return overflow_card(ctx.cards(table).gm_panel(table))

    await ctx.show(view)


@on(BringNpcs)
async def bring(ctx: Context, _: BringNpcs) -> None:
    await ctx.play(lambda table: bring_npcs(table, [int(npc) for npc in ctx.values]), then=gm_panel(ctx))


@on(BecomeGm)
async def become(ctx: Context, _: BecomeGm) -> None:
    if await ctx.look(lambda table: table.actor.is_gm):
        await ctx.show(gm_panel(ctx))
    else:
        await ctx.play(become_gm, then=gm_panel(ctx))
