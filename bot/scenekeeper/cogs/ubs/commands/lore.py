"""/ubs lore and its pages."""

from typing import Annotated

from ....respond.commands import About, slash
from ....respond.context import Context
from ....respond.options import PublicOption
from ....respond.router import on
from ..cards.lore import OpenLore, lore_card
from .options import topics


@slash("ubs lore", "Dolonwood's peoples, magics, faiths and places", game="ubs", job="lore")
async def lore(
    ctx: Context, topic: Annotated[str | None, About("What about", topics)] = None, public: PublicOption = False
) -> None:
    await ctx.show(lambda table: lore_card(table, topic), public=public)


@on(OpenLore)
async def open_lore(ctx: Context, control: OpenLore) -> None:
    await ctx.show(lambda table: lore_card(table, next(iter(ctx.values), None), control.page))
