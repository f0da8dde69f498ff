"""/karma."""

from ..respond.commands import slash
from ..respond.context import Context


@slash("karma", "GM: the karma panel")
async def karma(ctx: Context) -> None:
    await ctx.show(lambda table: ctx.cards(table).karma(table))
