"""The GM's panels that more than one game has: karma and NPCs."""

from scenekeeper_rules.core.moves.npcs import remove_npcs

from ....respond.commands import slash
from ....respond.context import Context
from ....respond.panels import gm_panel
from ....respond.router import on
from ..cards.gm import OpenNpcs, RemoveNpcs, npcs_card


@slash("karma", "GM: the karma panel")
async def karma(ctx: Context) -> None:
    await ctx.show(lambda table: ctx.cards(table).karma(table))


@on(OpenNpcs)
async def open_npcs(ctx: Context, control: OpenNpcs) -> None:
    await ctx.show(lambda table: npcs_card(table, control.page))


@on(RemoveNpcs)
async def remove(ctx: Context, _: RemoveNpcs) -> None:
    await ctx.play(lambda table: remove_npcs(table, [int(npc) for npc in ctx.values]), then=gm_panel(ctx))
