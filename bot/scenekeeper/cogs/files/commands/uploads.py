"""Taking a file from Discord, and keeping it while its preview waits."""

import time

import discord
from sqlalchemy import Connection

from scenekeeper_rules.core.refusal import OutOfDate
from scenekeeper_rules.core.table import Move
from scenekeeper_rules.files.kinds import FileKind

from ....play.actions import perform
from ....play.directory import GONE
from ....play.files.switching import LAPSED, PREVIEW_LASTS, abandon, erase
from ....play.request import PlayedAction, Request
from ....respond.context import Context, View
from ....respond.pictures import read_file
from ....respond.router import on
from ....store import campaigns, uploads
from ....ui.blocks import Card
from ....ui.markdown import small
from ..cards.parts import Cancel


async def download(file: discord.Attachment, kind: FileKind) -> bytes:
    kind.require_size(file.size)
    return await read_file(file)


async def keep(ctx: Context, data: bytes) -> int:
    """Stores a file until its preview is answered, and returns the upload's id."""
    request, expires = ctx.request, int(time.time()) + PREVIEW_LASTS
    upload, guild, user = request.interaction, request.place.guild, request.actor.user
    await ctx.services.database.write(lambda connection: uploads.keep(connection, upload, guild, user, data, expires))
    return upload


async def kept(ctx: Context, upload: int) -> bytes:
    data = await ctx.services.database.read(lambda c: uploads.fetch(c, upload, ctx.request.actor.user))
    if data is None:
        raise OutOfDate(LAPSED)
    return data


async def spend(ctx: Context, upload: int, move: Move, then: View | None = None) -> None:
    """Plays the move and drops the upload together, so that a double click acts once."""

    def work(connection: Connection, request: Request) -> PlayedAction:
        if not uploads.drop(connection, upload, request.actor.user):
            raise OutOfDate(LAPSED)
        return perform(connection, request, move)

    await ctx.run(work, then=then)


@on(Cancel)
async def cancel(ctx: Context, control: Cancel) -> None:
    def let_go(connection: Connection) -> None:
        # Once the campaign has been deleted or replaced, it is too late to cancel.
        if ctx.request.campaign and not campaigns.bound(connection, ctx.request.place.guild, ctx.request.campaign):
            raise OutOfDate(GONE)
        uploads.drop(connection, control.upload, ctx.request.actor.user)
        if control.staged:
            abandon(connection, ctx.request.place.guild, control.staged)

    await ctx.services.database.write(let_go)
    await ctx.send(Card(small("Cancelled.")))
    await erase(ctx.services.database, control.staged)
