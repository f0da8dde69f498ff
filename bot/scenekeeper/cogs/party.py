"""/party."""

from ..cards.sheet import party_card
from ..respond.commands import slash
from ..respond.context import Context
from .options import PublicOption


@slash("party", "Everyone at a glance")
async def party(ctx: Context, public: PublicOption = False) -> None:
    await ctx.show(party_card, public=public)
