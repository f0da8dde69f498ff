"""/undo and the Undo button."""

from scenekeeper_rules.core.moves.undo import undo

from ....respond.commands import slash
from ....respond.context import Context, done
from ....respond.panels import gm_panel
from ....respond.router import on
from ....respond.speech import catch_up
from ..cards.undo import Undo


@slash("undo", "Take back the last action in this channel")
async def take_back(ctx: Context) -> None:
    await catch_up(ctx, await ctx.play(undo))


@on(Undo)
async def take_back_by_button(ctx: Context, control: Undo) -> None:
    then = ctx.if_private(done if control.prep else gm_panel(ctx))
    await catch_up(ctx, await ctx.play(lambda table: undo(table, control.action, prep=control.prep), then=then))
