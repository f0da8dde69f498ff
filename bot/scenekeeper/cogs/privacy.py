"""/privacy."""

from ..cards.files.privacy import delete_my_data_card
from ..controls.files.privacy import send_my_data
from ..respond.commands import group, slash
from ..respond.context import Context

group("privacy", "What the bot keeps about you")


@slash("privacy export", "Download what the bot keeps about you, from every server", anywhere=True)
async def export(ctx: Context) -> None:
    await send_my_data(ctx)


@slash("privacy delete", "Delete what the bot keeps about you, in every server. It asks first", anywhere=True)
async def delete(ctx: Context) -> None:
    await ctx.send(delete_my_data_card())
