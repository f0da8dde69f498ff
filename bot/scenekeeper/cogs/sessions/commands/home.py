"""/scene show, which gives the open scene's card or else the table's home."""

from scenekeeper_rules.core.scene import scene_id_here
from scenekeeper_rules.story.log import latest

from ....respond.commands import slash
from ....respond.context import Context
from ....respond.router import on
from ...scenes.cards.scene import ShowScene
from ...scenes.commands.scene import repost_scene
from ..cards.home import home_card
from .happenings import happenings

_LINES = 3


@slash("scene show", "Bring the scene card down, or see where play stopped")
async def show(ctx: Context) -> None:
    if await ctx.look(scene_id_here):
        await repost_scene(ctx)
    else:
        lines = await happenings(ctx, await ctx.look(lambda table: latest(table.campaign.action)), _LINES)
        await ctx.show(lambda table: home_card(table, lines, ctx.cards(table).quick_start(table)))


@on(ShowScene)
async def show_scene(ctx: Context, _: ShowScene) -> None:
    await show(ctx)
