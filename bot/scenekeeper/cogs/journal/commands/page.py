"""/page, and the controls that open, write and delete one."""

from ....respond.context import Context
from ....respond.router import on
from ..cards.controls import OpenPage
from ..cards.page import page_card


@on(OpenPage)
async def open_page(ctx: Context, control: OpenPage) -> None:
    page_id = int(ctx.values[0]) if ctx.values else control.page
    await ctx.show(lambda table: page_card(table, page_id, control.part))
