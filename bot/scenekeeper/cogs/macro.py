"""/macro."""

from collections.abc import Iterable
from typing import Annotated, Literal

from scenekeeper_rules.core.table import Table
from scenekeeper_rules.notation.macros import deletable, delete_macro

from ..cards.dice.macros import macro_list, macro_panel
from ..controls.dice import save
from ..respond.commands import About, Typed, group, slash
from ..respond.context import Context
from .roll_dice import completions

group("macro", "Saved rolls")


def _deletable(table: Table, _: Typed) -> Iterable[str]:
    return (macro.name for macro in deletable(table))


@slash("macro save", "Save a roll under a name, to use as /r name or inside a roll as @name")
async def save_one(
    ctx: Context,
    name: Annotated[str, About("What to call it")],
    expression: Annotated[str, About("The roll, like 1d20+5", completions, narrowed=True)],
    scope: Annotated[Literal["me", "campaign"], About("Whose it is; a GM can save one for the campaign")] = "me",
) -> None:
    await save(ctx, name, expression, scope)


@slash("macro list", "Your macros and the campaign's, each with a Roll button")
async def list_all(ctx: Context) -> None:
    await ctx.show(macro_list)


@slash("macro delete", "Delete a macro")
async def delete(ctx: Context, name: Annotated[str, About("Which macro", _deletable)]) -> None:
    await ctx.play(lambda table: delete_macro(table, name), then=macro_list)


@slash("macro panel", "GM: post the campaign's macros as buttons that anyone can press")
async def panel(ctx: Context) -> None:
    await ctx.send(await ctx.look(macro_panel), public=True)
