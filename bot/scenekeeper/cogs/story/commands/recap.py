"""/recap, and the buttons that tell or share one."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Annotated

from sqlalchemy import Connection

from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.scene import Scene
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.story.log import Span, bookmark
from scenekeeper_rules.story.sessions import Session, named_session

from ....play.log_reading import Digest, LogReading
from ....play.story import find_scene, new_recap, span_of, unread
from ....respond.commands import About, Typed, slash
from ....respond.context import Context
from ....respond.options import PublicOption
from ....respond.router import on
from ....ui.blocks import Card
from ..cards.luck import ShowLuck, luck_card
from ..cards.recap import RecapScene, RecapUnread, ShareRecap, told_card
from .log import digested, past_scenes


def _sessions(table: Table, _: Typed) -> Iterable[Option]:
    return (Option(str(session.number), session.label) for session in reversed(table.find(Session, open=None)))


@slash("recap", "The story since your last recap, or of a session or chosen scenes")
async def recap(
    ctx: Context,
    scene: Annotated[str | None, About("This scene, or the first of several", past_scenes)] = None,
    through: Annotated[str | None, About("The last of several scenes", past_scenes)] = None,
    everything: Annotated[bool, About("The whole campaign")] = False,
    public: PublicOption = False,
    session: Annotated[str | None, About("This session", _sessions)] = None,
) -> None:
    def chosen(connection: Connection, table: Table) -> Span:
        scenes = [find_scene(table, typed) for typed in (scene, through) if typed]
        return span_of(connection, table, scenes[0], scenes[-1]) if scenes else Span()

    if session:
        if scene or through or everything:
            raise Refusal("Choose a session, some scenes or everything, but only one of those.")
        if public:
            ctx.look_as_onlooker()
        found = await ctx.look(lambda table: named_session(table, session))
        await tell(ctx, found.span, public=public, title=found.label)
        return
    if scene or through or everything:
        await tell(ctx, await ctx.read(chosen), public=public)
        return
    span, is_new = await ctx.read(unread)
    await tell(
        ctx, span, "" if is_new else "Nothing has happened since your last recap, so here it is again.", public=public
    )
    if is_new:
        await ctx.record(lambda table: bookmark(table, span.first))


async def tell(ctx: Context, span: Span, note: str = "", *, public: bool = False, title: str = "") -> None:
    if public:
        ctx.look_as_onlooker()

    def prepared(table: Table) -> tuple[LogReading, Digest[Card]]:
        draw = partial(
            told_card,
            title or table.campaign.name,
            new_recap(table),
            replace(span, last=min(span.last, table.campaign.action)),
            public=public,
            rolls_under=table.game.rolls_under,
            note=note,
            most_bytes=ctx.interaction.filesize_limit,
        )
        return LogReading.of(table, span), draw

    await ctx.send(await digested(ctx, *await ctx.look(prepared)), public=public, apart=True)


@on(RecapUnread)
async def recap_unread(ctx: Context, _: RecapUnread) -> None:
    await recap(ctx)


@on(RecapScene)
async def recap_scene(ctx: Context, control: RecapScene) -> None:
    def played(connection: Connection, table: Table) -> Span:
        scene = table.get(Scene, control.scene)
        return span_of(connection, table, scene, scene)

    await tell(ctx, await ctx.read(played))


@on(ShareRecap)
async def share(ctx: Context, control: ShareRecap) -> None:
    await tell(ctx, Span(control.first, control.last, control.channels), public=True)


@on(ShowLuck)
async def show_luck(ctx: Context, control: ShowLuck) -> None:
    def prepared(table: Table) -> tuple[LogReading, Digest[Card]]:
        draw = partial(luck_card, new_recap(table), rolls_under=table.game.rolls_under)
        return LogReading.of(table, Span(control.first, control.last, control.channels)), draw

    await ctx.send(await digested(ctx, *await ctx.look(prepared)), apart=True)
