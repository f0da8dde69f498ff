"""Browsing the lore."""

from ...cards.ubs.buttons import OpenLore
from ...cards.ubs.lore import lore_card
from ...respond.context import Context
from ...respond.router import on


@on(OpenLore)
async def open_lore(ctx: Context, control: OpenLore) -> None:
    await ctx.show(lambda table: lore_card(table, next(iter(ctx.values), None), control.page))
