"""/recap, and the buttons that tell or share one."""

import asyncio
from typing import Annotated

from sqlalchemy import Connection

from scenekeeper_rules.core.scene import Scene
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.story.log import Span, bookmark

from ....play.story import find_scene, new_recap, span_of, unread
from ....respond.commands import About, slash
from ....respond.context import Context
from ....respond.options import PublicOption
from ....respond.router import on
from ..cards.recap import RecapScene, ShareRecap, journal, recap_card
from .log import attachable, past_scenes, whole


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


async def tell(ctx: Context, span: Span, note: str = "", *, public: bool = False) -> None:
    if public:
        ctx.look_as_onlooker()
    recap, campaign, under = await ctx.look(lambda table: (new_recap(table), table.campaign, table.game.rolls_under))
    async for entries in whole(ctx, span):
        recap.read(entries)
    # A year's journal takes a second or so to write, which other tables should not wait for.
    file = await attachable(
        ctx, "journal.md", await asyncio.to_thread(journal, campaign.name, recap, rolls_under=under)
    )
    share = (
        None if public else ShareRecap(first=span.first, last=min(span.last, campaign.action), channels=span.channels)
    )
    await ctx.send(recap_card(campaign.name, recap, file, share, rolls_under=under, note=note), public=public)


@on(RecapScene)
async def recap_scene(ctx: Context, control: RecapScene) -> None:
    def played(connection: Connection, table: Table) -> Span:
        scene = table.get(Scene, control.scene)
        return span_of(connection, table, scene, scene)

    await tell(ctx, await ctx.read(played))


@on(ShareRecap)
async def share(ctx: Context, control: ShareRecap) -> None:
    await tell(ctx, Span(control.first, control.last, control.channels), public=True)
