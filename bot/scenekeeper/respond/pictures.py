"""Taking a picture from a user."""

from collections.abc import Mapping
from typing import Any

import discord

from scenekeeper_rules.core.pictures import SIDE, require_upload_size
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.files.imaging import scaled

from ..play.pictures import keep
from .context import Context
from .sender import DELIVERY_ERRORS


async def keep_picture(ctx: Context, file: discord.Attachment | None, side: int = SIDE) -> str:
    """Stores an uploaded picture in the campaign played here, and returns its key, or "" if there is no file.

    Call it before the move that uses the key. If no move does, the picture is swept away.
    """
    if file is None:
        return ""
    require_upload_size(file.size)
    return await keep_scaled(ctx, await ctx.services.workers.run(scaled, await read_file(file), side))


async def keep_scaled(ctx: Context, data: bytes) -> str:
    return await ctx.services.database.write(lambda connection: keep(connection, ctx.request, data))


def uploaded(ctx: Context, question: str) -> discord.Attachment | None:
    """The file that was given for a `FileField` of the form just submitted."""
    data: Mapping[str, Any] = ctx.interaction.data or {}
    found = data.get("resolved", {}).get("attachments", {}).get(ctx.answers.text(question))
    # discord.py builds these only for a modal that it keeps in memory, and the router keeps none.
    return discord.Attachment(data=found, state=ctx.interaction._state) if found else None


async def read_file(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except DELIVERY_ERRORS:
        raise Refusal("Discord would not hand that file over. Attach it again.") from None
