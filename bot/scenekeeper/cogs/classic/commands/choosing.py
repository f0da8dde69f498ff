"""Asking which character a shared button is pressed for."""

from collections.abc import Callable
from typing import TypeVar

from scenekeeper_rules.core.table import Table

from ....respond.context import Context
from ....ui.blocks import Blocks, Card, Form
from ..cards.buttons import ForCharacter
from ..cards.who import WhichCharacter, which_character

C = TypeVar("C", bound=ForCharacter)


def with_choice(ctx: Context, control: C) -> C:
    """The control, for the character that has just been chosen from its select."""
    return control.but(character=int(ctx.values[0]), page=0) if ctx.values else control


async def show_or_ask_who(
    ctx: Context, view: Callable[[Table], Card | Form], below: Callable[[Table], Blocks] = lambda _: None
) -> None:
    """Shows the view, or in its place the question of which character it is for, with what is `below` that."""
    try:
        await ctx.show(view)
    except WhichCharacter as asked:
        question = which_character(asked)
        await ctx.show(lambda table: Card(question, below(table)))
