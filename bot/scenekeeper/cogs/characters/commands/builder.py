"""The guided builder's buttons and forms."""

from scenekeeper_rules.core.moves.sheets import add_entry, remove_entry, take_step
from scenekeeper_rules.core.table import Table

from ....respond.context import Context
from ....respond.router import on
from ..cards.builder import (
    Browse,
    DropDefinition,
    TakeDefinition,
    TakeStep,
    after_taking,
    browser_card,
    builder_card,
    choice_form,
    step_form,
)
from ..cards.sheet import OpenBuilder


@on(OpenBuilder)
async def open_builder(ctx: Context, control: OpenBuilder) -> None:
    await ctx.show(lambda table: builder_card(table, control.character, control.page))


@on(TakeStep)
async def step(ctx: Context, control: TakeStep) -> None:
    if not ctx.submitted and (form := await ctx.look(lambda table: step_form(table, control))):
        await ctx.send(form)
        return
    await ctx.play(
        lambda table: take_step(table, control.character, control.step, ctx.answers),
        then=lambda table: builder_card(table, control.character),
        quiet=True,
    )


@on(Browse)
async def browse(ctx: Context, control: Browse) -> None:
    await ctx.show(lambda table: browser_card(table, control.but(category=ctx.values[0]) if ctx.values else control))


@on(TakeDefinition)
async def take(ctx: Context, control: TakeDefinition) -> None:
    if not ctx.submitted and (form := await ctx.look(lambda table: choice_form(table, control))):
        await ctx.send(form)
        return

    def move(table: Table) -> None:
        control.expect_as_drawn(table)
        add_entry(table, control.character, control.kind, control.name, ", ".join(ctx.answers.picks("detail")))

    await ctx.play(move, then=lambda table: after_taking(table, control), quiet=True)


@on(DropDefinition)
async def drop(ctx: Context, control: DropDefinition) -> None:
    def move(table: Table) -> None:
        control.expect_as_drawn(table)
        remove_entry(table, control.character, control.kind, control.name)

    await ctx.play(move, then=lambda table: browser_card(table, control.shelf), quiet=True)
