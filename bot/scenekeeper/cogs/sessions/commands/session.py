"""/session start and end, and the buttons that do the same."""

from typing import Annotated

from scenekeeper_rules.story.log import Span
from scenekeeper_rules.story.sessions import Session, end_session, start_session, time_before

from ....respond.commands import About, group, slash
from ....respond.context import Context, done
from ....respond.router import on
from ...story.commands.recap import tell
from ..cards.session import EndSession, RecapBefore, StartSession, previously_card
from .happenings import happenings

group("session", "Start and end an evening of play")

_LINES = 6


@slash("session start", "GM: start a session, and post what happened previously")
async def start(ctx: Context, title: Annotated[str | None, About("What to call it")] = None) -> None:
    await _start(ctx, title or "", None)


@on(StartSession)
async def start_by_button(ctx: Context, control: StartSession) -> None:
    await _start(ctx, "", control.number)


@slash("session end", "GM: end the session, and post its recap")
async def end(ctx: Context) -> None:
    await _end(ctx, None)


@on(EndSession)
async def end_by_button(ctx: Context, control: EndSession) -> None:
    await _end(ctx, control.number)


@on(RecapBefore)
async def catch_up(ctx: Context, control: RecapBefore) -> None:
    await tell(ctx, Span(control.first, control.last), title="Previously")


async def _start(ctx: Context, title: str, number: int | None) -> None:
    await ctx.record(lambda table: start_session(table, title, number=number))
    await _close_home(ctx)
    ctx.look_as_onlooker()
    lines = await happenings(ctx, await ctx.look(time_before), _LINES)
    await ctx.show(lambda table: previously_card(table, lines), public=True)


async def _end(ctx: Context, number: int | None) -> None:
    await ctx.record(lambda table: end_session(table, number=number))
    await _close_home(ctx)
    ctx.look_as_onlooker()
    session = await ctx.look(lambda table: table.find(Session, open=False, last=1)[0])
    await tell(ctx, session.span, "The session is over.", public=True, title=session.label)


async def _close_home(ctx: Context) -> None:
    """Takes away the private card whose button has just been spent."""
    if view := ctx.if_private(done):
        await ctx.show(view)
