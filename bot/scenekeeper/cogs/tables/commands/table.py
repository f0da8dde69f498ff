"""/table, and the controls of its cards."""

from collections.abc import Iterable
from typing import Annotated

import discord

from scenekeeper_rules.core.catalogue import SavedTable
from scenekeeper_rules.core.definitions import RollTable
from scenekeeper_rules.core.names import clean
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.refusal import OutOfDate, Refusal
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.files.kinds import TABLE
from scenekeeper_rules.files.texts import read_table_file
from scenekeeper_rules.tables.moves import hide_table, remove_table, reveal_result, roll_on_table, save_table
from scenekeeper_rules.tables.reading import Reading, read_typed

from ....respond.commands import About, Typed, slash
from ....respond.context import Context
from ....respond.pictures import read_file
from ....respond.router import on
from ....respond.tokens import new_token
from ....ui.blocks import Card
from ..cards.result import RevealResult, RollOn
from ..cards.tables import (
    HideTable,
    OpenTable,
    OpenTables,
    RemoveTable,
    WriteTable,
    table_card,
    table_form,
    tables_card,
)


def _tables(table: Table, _: Typed) -> Iterable[Option]:
    """The campaign's own come first."""
    rolled = (each for each in reversed(table.catalogue.all(RollTable)) if table.game.plays_with(table, each))
    return (Option(each.name, hint=each.die) for each in rolled)


@slash("table", "Roll on a random table. With rows or a file, a GM saves one", rolls=True)
async def table_command(
    ctx: Context,
    name: Annotated[str, About("Which table", _tables)],
    rows: Annotated[str | None, About("GM: its rows, with semicolons between, like 1-4 Fog; 5-6 2d6 wolves")] = None,
    file: Annotated[discord.Attachment | None, About("GM: a list, a Markdown table, CSV or Foundry's JSON")] = None,
    secret: Annotated[bool | None, About("Only you and the GMs see the roll, or know of a table you save")] = None,
) -> None:
    if rows is None and file is None:
        await _roll(ctx, name, bool(secret))
        return
    await ctx.look(lambda table: table.require_gm("save a table"))
    if rows and file:
        raise Refusal("Give the table's rows or its file, not both.")
    if ctx.request.faces or ctx.request.say:
        raise Refusal(f"“{(ctx.request.faces or ctx.request.say or '')[:80]}” is for a roll. Save the table first.")
    name, workers = clean(name, "table's name"), ctx.services.workers
    if file:
        TABLE.require_size(file.size)
        await _save(ctx, await workers.run(read_table_file, name, await read_file(file), file.filename), secret)
    else:
        await _save(ctx, await workers.run(read_typed, name, rows), secret)


@on(RollOn)
async def roll(ctx: Context, control: RollOn) -> None:
    await _roll(ctx, control.table, control.secret)


@on(RevealResult)
async def reveal(ctx: Context, control: RevealResult) -> None:
    await ctx.play(lambda table: reveal_result(table, control.roll, control.token))


@on(OpenTables)
async def open_tables(ctx: Context, control: OpenTables) -> None:
    await ctx.show(lambda table: tables_card(table, control.page))


@on(OpenTable)
async def open_table(ctx: Context, control: OpenTable) -> None:
    await ctx.show(lambda table: table_card(table, int(next(iter(ctx.values), control.table)), control.page))


@on(WriteTable)
async def write(ctx: Context, control: WriteTable) -> None:
    if not ctx.submitted:
        await ctx.show(lambda table: table_form(table, control.table))
        return

    def name_of(table: Table) -> str:
        table.require_gm("save a table")
        if control.table:
            return table.get(SavedTable, control.table).name
        name = clean(ctx.answers.text("name"), "table's name")
        if table.first(SavedTable, name=name):
            raise Refusal(f"There is already a table called {name}. Use another name, or open that one to edit it.")
        return name

    await _save(ctx, await ctx.services.workers.run(read_typed, await ctx.look(name_of), ctx.answers.text("rows")))


@on(HideTable)
async def hide(ctx: Context, control: HideTable) -> None:
    await ctx.play(
        lambda table: hide_table(table, control.table, control.hidden),
        then=lambda table: table_card(table, control.table),
    )


@on(RemoveTable)
async def remove(ctx: Context, control: RemoveTable) -> None:
    await ctx.play(lambda table: remove_table(table, control.table), then=tables_card)


async def _roll(ctx: Context, name: str, secret: bool) -> None:
    await ctx.play(lambda table: roll_on_table(table, name, secret=secret, token=new_token()), private=secret)


async def _save(ctx: Context, reading: Reading, hidden: bool | None = None) -> None:
    def saved_card(table: Table) -> Card:
        if not (saved := table.first(SavedTable, name=reading.table.name)):
            raise OutOfDate
        return table_card(table, saved.id, reading=reading)

    await ctx.play(lambda table: save_table(table, reading.table, hidden=hidden), then=saved_card)
