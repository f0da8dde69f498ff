"""The controls that reveal a page and hide it again."""

from scenekeeper_rules.journal.revealing import hide, reveal
from scenekeeper_rules.journal.writing import own_page

from ....respond.context import Context
from ....respond.router import on
from ..cards.controls import HidePage, PreviewReveal
from ..cards.revealing import Reveal, preview_card
from .page import view_of


@on(PreviewReveal)
async def preview(ctx: Context, control: PreviewReveal) -> None:
    await ctx.show(lambda table: preview_card(table, control.page))


@on(Reveal)
async def post(ctx: Context, control: Reveal) -> None:
    await ctx.play(lambda table: reveal(table, own_page(table, control.page)), then=view_of(control.page))


@on(HidePage)
async def hide_again(ctx: Context, control: HidePage) -> None:
    await ctx.play(lambda table: hide(table, control.page), then=view_of(control.page))
