"""/recap."""

from typing import Annotated

from sqlalchemy import Connection

from scenekeeper_rules.core.table import Table
from scenekeeper_rules.story.log import Span, bookmark

from ..controls.story.recap import tell
from ..play.story import find_scene, span_of, unread
from ..respond.commands import About, slash
from ..respond.context import Context
from .options import PublicOption, past_scenes


@slash("recap", "The story since your last recap, or of chosen scenes")
async def recap(
    ctx: Context,
    scene: Annotated[str | None, About("This scene, or the first of several", past_scenes)] = None,
    through: Annotated[str | None, About("The last of several scenes", past_scenes)] = None,
    everything: Annotated[bool, About("The whole campaign")] = False,
    public: PublicOption = False,
) -> None:
    def chosen(connection: Connection, table: Table) -> Span:
        scenes = [find_scene(table, typed) for typed in (scene, through) if typed]
        return span_of(connection, table, scenes[0], scenes[-1]) if scenes else Span()

    if scene or through or everything:
        await tell(ctx, await ctx.read(chosen), public=public)
        return
    span, is_new = await ctx.read(unread)
    await tell(
        ctx, span, "" if is_new else "Nothing has happened since your last recap, so here it is again.", public=public
    )
    if is_new:
        await ctx.record(lambda table: bookmark(table, span.first))
