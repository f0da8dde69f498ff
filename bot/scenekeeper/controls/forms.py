"""A control that opens a form, and plays a move when the form comes back."""

from collections.abc import Callable
from typing import TypeVar

from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.core.table import Move, Table

from ..cards.blocks import Form
from ..cards.control import Control
from ..respond.context import Context, View
from ..respond.router import on
from .scene import gm_panel

C = TypeVar("C", bound=Control)
FormMove = Callable[[Table, C, Answers], object]


async def by_form(
    ctx: Context, ask: Callable[[Table], Form], move: Move, then: View | None = None, *, quiet: bool = False
) -> None:
    if ctx.submitted:
        await ctx.play(move, then=then, quiet=quiet)
    else:
        await ctx.show(ask)


def on_form(kind: type[C], form: Callable[[Table, C], Form]) -> Callable[[FormMove[C]], FormMove[C]]:
    """Declares a GM's control that opens a form, plays the decorated move with the answers, and redraws their panel."""

    def register(move: FormMove[C]) -> FormMove[C]:
        @on(kind)
        async def handler(ctx: Context, control: C) -> None:
            then = ctx.if_private(gm_panel(ctx))
            await by_form(ctx, lambda table: form(table, control), lambda t: move(t, control, ctx.answers), then)

        return move

    return register
