"""Telling a recap."""

import asyncio

from sqlalchemy import Connection

from scenekeeper_rules.core.scene import Scene
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.story.log import Span

from ...cards.story.buttons import RecapScene, ShareRecap
from ...cards.story.recap import journal, recap_card
from ...play.story import new_recap, span_of
from ...respond.context import Context
from ...respond.router import on
from .log import attachable, whole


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
