"""Editing and removing prose."""

from collections.abc import Callable
from dataclasses import replace

from sqlalchemy import Connection

from scenekeeper_rules.core.table import Table
from scenekeeper_rules.story import rewording
from scenekeeper_rules.story.log import LogEntry

from ....play.actions import perform
from ....play.prose import standing_prose
from ....play.request import PlayedAction, Request
from ....respond.context import Context
from ....respond.router import on
from ....respond.speech import catch_up
from ....ui.blocks import Card, Form, Row
from ....ui.markdown import small
from ..cards.words import EditWords, OpenWords, RemoveWords, edit_form, words_buttons, words_card


async def show_words(ctx: Context, action: int) -> None:
    card = await ctx.read(lambda connection, table: words_card(standing_prose(connection, table, action), table.actor))
    await ctx.send(card, apart=True)


@on(OpenWords)
async def open_words(ctx: Context, _: OpenWords) -> None:
    await show_words(ctx, int(ctx.values[0]))


@on(EditWords)
async def edit_words(ctx: Context, control: EditWords) -> None:
    def form(connection: Connection, table: Table) -> Form:
        entry = standing_prose(connection, table, control.action)
        rewording.require_writer(table, entry)
        return edit_form(entry)

    if not ctx.submitted:
        return await ctx.send(await ctx.read(form))
    edited = Card(small("Edited."), Row(*words_buttons(control.action)))
    return await _reword(
        ctx, control.action, lambda t, entry: rewording.edit(t, entry, ctx.answers.text("text")), edited
    )


@on(RemoveWords)
async def remove_words(ctx: Context, control: RemoveWords) -> None:
    await _reword(ctx, control.action, rewording.remove, Card(small("Removed from the story. /undo brings it back.")))


async def _reword(ctx: Context, action: int, change: Callable[[Table, LogEntry], None], panel: Card) -> None:
    def work(connection: Connection, request: Request) -> PlayedAction:
        played = perform(connection, request, lambda table: change(table, standing_prose(connection, table, action)))
        # A rewording is drawn as nothing, so the table is not to hear that there is a secret to read.
        return replace(played, events=[event.but(audience=None) for event in played.events])

    await catch_up(ctx, await ctx.run(work, then=lambda _: panel))
