"""Uune Classic's handlers as 0.1.0 offered them."""

from ..cogs.classic.cards.gm import Lift
from ..cogs.classic.commands import gm
from ..respond.context import Context


async def lift(ctx: Context, _: Lift) -> None:
    await gm.lift(ctx, _)
