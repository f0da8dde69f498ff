"""/help and its topics."""

from dataclasses import replace

from ...respond.commands import slash
from ...respond.context import Context
from ...respond.router import on
from .cards import OpenHelp, help_card


@slash("help", "How to play here", anywhere=True)
async def help_(ctx: Context) -> None:
    await _show(ctx, "")


@on(OpenHelp)
async def open_help(ctx: Context, _: OpenHelp) -> None:
    # Help is about whichever campaign is here by now.
    ctx.request = replace(ctx.request, campaign=0)
    await _show(ctx, ctx.values[0] if ctx.values else "")


async def _show(ctx: Context, topic: str) -> None:
    games, in_server = list(ctx.services.house.games.values()), bool(ctx.request.place.guild)
    await ctx.show(lambda table: help_card(table, ctx.cards(table), games, topic, in_server=in_server))
