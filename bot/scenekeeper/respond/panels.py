"""What the controls of a private panel share: opening a form, playing its answers and redrawing the GM's panel."""

from collections.abc import Callable
from typing import TypeVar

from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.core.table import Move, Table

from ..ui.blocks import Card, Form
from ..ui.control import Control
from .context import Context, View
from .router import on

C = TypeVar("C", bound=Control)
FormMove = Callable[[Table, C, Answers], object]


def gm_panel(ctx: Context) -> View:
    """The view of the GM's panel, as for `then`."""

    def view(table: Table) -> Card:
        table.require_gm("use the GM's controls")
        return ctx.cards(table).fitted_gm_panel(table)

    return view


async def by_form(
    ctx: Context, ask: Callable[[Table], Form], move: Move, then: View | None = None, *, quiet: bool = False
) -> None:
    """Opens a form or, when this is its submission, plays the move."""
    if ctx.submitted:
        await ctx.play(move, then=then, quiet=quiet)
    else:
        await ctx.show(ask)


def on_form(
    kind: type[C], form: Callable[[Table, C], Form], panel: Callable[[C], View] | None = None
) -> Callable[[FormMove[C]], FormMove[C]]:
    """Declares a GM's control that opens a form, plays the decorated move with the answers, and redraws their panel.

    panel: gives the panel to draw, if not the usual one.
    """

    def register(move: FormMove[C]) -> FormMove[C]:
        @on(kind)
        async def handler(ctx: Context, control: C) -> None:
            then = ctx.if_private(panel(control) if panel else gm_panel(ctx))
            await by_form(ctx, lambda table: form(table, control), lambda t: move(t, control, ctx.answers), then)

        # A Cog brings the handlers of its own modules.
        handler.__module__ = move.__module__
        return move

    return register
