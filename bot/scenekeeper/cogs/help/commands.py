"""/help."""

from ...respond.commands import slash
from ...respond.context import Context
from .cards import help_card


@slash("help", "How to play here", anywhere=True)
async def help_(ctx: Context) -> None:
    await ctx.show(lambda table: help_card(table, ctx.cards(table)))
