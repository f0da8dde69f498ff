"""/undo."""

from scenekeeper_rules.core.moves.undo import undo

from ..respond.commands import slash
from ..respond.context import Context


@slash("undo", "Take back the last action in this channel")
async def take_back(ctx: Context) -> None:
    await ctx.play(undo)
