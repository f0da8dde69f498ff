"""What Uune Classic's controls share."""

from collections.abc import Callable
from typing import TypeVar

from scenekeeper_rules.core.table import Table

from ...cards.blocks import Card, Form
from ...cards.classic.buttons import ForCharacter
from ...cards.classic.who import WhichCharacter
from ...cards.replies import refused
from ...respond.context import Context, View

C = TypeVar("C", bound=ForCharacter)


def with_choice(ctx: Context, control: C) -> C:
    """The control, for the character that has just been chosen from its select."""
    return control.but(character=int(ctx.values[0]), page=0) if ctx.values else control


def if_private(ctx: Context, view: View) -> View | None:
    """For `then`, on a control that also sits on public cards, where there is no panel to redraw."""
    return view if ctx.responder.courier.on_private_message else None


async def show_or_ask_who(ctx: Context, view: Callable[[Table], Card | Form]) -> None:
    """The question takes the place of the private card that was pressed, as the view would have."""
    try:
        await ctx.show(view)
    except WhichCharacter as asked:
        await ctx.send(refused(asked))
