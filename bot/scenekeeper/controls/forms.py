"""A control that opens a form, and plays a move when the form comes back."""

from collections.abc import Callable

from scenekeeper_rules.core.table import Move, Table

from ..cards.blocks import Form
from ..respond.context import Context, View


async def by_form(
    ctx: Context, ask: Callable[[Table], Form], move: Move, then: View | None = None, *, quiet: bool = False
) -> None:
    if ctx.submitted:
        await ctx.play(move, then=then, quiet=quiet)
    else:
        await ctx.show(ask)
