"""The button that makes the campaign's book."""

from scenekeeper_rules.story.log import Span

from ....play.book import make_book
from ....play.log_reading import LogReading
from ....respond.context import Context
from ....respond.router import on
from ..cards.book import MakeBook, book_card


@on(MakeBook)
async def book(ctx: Context, control: MakeBook) -> None:
    if control.for_table:
        ctx.look_as_onlooker()
    title, reading = await ctx.look(lambda table: (table.campaign.name, LogReading.of(table, Span())))
    made = await ctx.services.workers.run_long(
        make_book, ctx.services.database.url, reading, ctx.interaction.filesize_limit
    )
    await ctx.send(book_card(title, made, secrets=reading.viewer.is_gm, for_table=control.for_table), apart=True)
