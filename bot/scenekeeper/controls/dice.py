"""Rolling again, revealing, and the macros' buttons."""

from scenekeeper_rules.notation.macros import delete_macro, save_macro
from scenekeeper_rules.notation.moves import reveal, roll_again, roll_macro
from scenekeeper_rules.notation.scope import as_name

from ..cards.dice.buttons import DeleteMacro, ListMacros, NewMacro, PostMacros, Reveal, RollAgain, RollMacro
from ..cards.dice.macros import macro_form, macro_list, macro_panel
from ..respond.context import Context
from ..respond.router import on


async def save(ctx: Context, name: str, expression: str, scope: str) -> None:
    await ctx.play(
        lambda table: save_macro(table, name, expression, shared=scope == "campaign"),
        then=lambda table: macro_list(table, showing=as_name(name)),
    )


@on(RollAgain)
async def again(ctx: Context, control: RollAgain) -> None:
    await ctx.play(lambda table: roll_again(table, control.expression, control.character, control.secret, control.mode))


@on(Reveal)
async def reveal_roll(ctx: Context, control: Reveal) -> None:
    await ctx.play(lambda table: reveal(table, control.roll))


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
async def delete(ctx: Context, control: DeleteMacro) -> None:
    await ctx.play(lambda table: delete_macro(table, int(ctx.values[0])), then=lambda t: macro_list(t, control.page))


@on(PostMacros)
async def post_panel(ctx: Context, _: PostMacros) -> None:
    await ctx.send(await ctx.look(macro_panel), public=True)
