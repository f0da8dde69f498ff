"""/waiting."""

from typing import Annotated

from ..cards.story.buttons import OpenWaiting, PingWaiting
from ..controls.story import waiting
from ..respond.commands import About, slash
from ..respond.context import Context


@slash("waiting", "Who the table is waiting on")
async def waiting_(ctx: Context, ping: Annotated[bool, About("Ping just them")] = False) -> None:
    await (waiting.ping(ctx, PingWaiting()) if ping else waiting.open_waiting(ctx, OpenWaiting()))
