"""/macro and the macros' buttons."""

from collections.abc import Iterable
from typing import Annotated, Literal

from scenekeeper_rules.core.table import Table
from scenekeeper_rules.notation.macros import deletable, delete_macro, own_macro_named, save_macro
from scenekeeper_rules.notation.moves import roll_macro
from scenekeeper_rules.notation.scope import as_name

from ....respond.commands import About, Typed, group, slash
from ....respond.context import Context
from ....respond.router import on
from ..cards.macros import DeleteMacro, ListMacros, NewMacro, PostMacros, RollMacro, macro_form, macro_list, macro_panel
from .roll import completions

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


async def save(ctx: Context, name: str, expression: str, scope: str) -> None:
    old = None if scope == "campaign" else await ctx.look(lambda table: own_macro_named(table, name))
    await ctx.play(
        lambda table: save_macro(table, name, expression, shared=scope == "campaign"),
        then=lambda table: macro_list(table, showing=as_name(name), replaced=old),
    )


@on(RollMacro)
async def roll(ctx: Context, control: RollMacro) -> None:
    await ctx.play(lambda table: roll_macro(table, control.macro))


@on(ListMacros)
async def turn_page(ctx: Context, control: ListMacros) -> None:
    await ctx.show(lambda table: macro_list(table, control.page))


@on(NewMacro)
async def new_macro(ctx: Context, _: NewMacro) -> None:
    if not ctx.submitted:
        return await ctx.show(macro_form)
    return await save(ctx, ctx.answers.text("name"), ctx.answers.text("expression"), ctx.answers.text("scope"))


@on(DeleteMacro)
async def delete_by_button(ctx: Context, control: DeleteMacro) -> None:
    await ctx.play(lambda table: delete_macro(table, int(ctx.values[0])), then=lambda t: macro_list(t, control.page))


@on(PostMacros)
async def post_panel(ctx: Context, _: PostMacros) -> None:
    await ctx.send(await ctx.look(macro_panel), public=True)
