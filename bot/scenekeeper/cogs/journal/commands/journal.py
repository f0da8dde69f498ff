"""/journal, its list of pages and its search."""

from typing import Annotated

from sqlalchemy import Connection

from scenekeeper_rules.core import limits
from scenekeeper_rules.core.names import clean
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.journal.pages import PLURALS
from scenekeeper_rules.journal.words import terms_of

from ....play import searching
from ....respond.commands import About, slash
from ....respond.context import Context
from ....respond.router import on
from ....ui.blocks import Card
from ..cards.controls import AskSearch, OpenJournal, TurnSearch
from ..cards.journal import journal_card
from ..cards.search import LINES, found_card, search_form


@slash("journal", "Read the journal, or search it and the log")
async def journal(
    ctx: Context, search: Annotated[str | None, About("Words to find in the pages and the log")] = None
) -> None:
    await (_search_for(ctx, search) if search else ctx.show(journal_card))


@on(OpenJournal)
async def open_journal(ctx: Context, control: OpenJournal) -> None:
    kind = next((kind for kind in PLURALS if kind in ctx.values), control.kind)
    await ctx.show(lambda table: journal_card(table, kind, control.page))


@on(AskSearch)
async def ask_search(ctx: Context, _: AskSearch) -> None:
    await (_search_for(ctx, ctx.answers.text("words")) if ctx.submitted else ctx.send(search_form()))


@on(TurnSearch)
async def turn_search(ctx: Context, control: TurnSearch) -> None:
    terms = terms_of(control.words)

    def found(connection: Connection, table: Table) -> Card:
        entries = searching.entries_holding(connection, table, terms, control.past, LINES + 1)
        return found_card(table, control, searching.pages_holding(connection, table, terms), entries)

    await searching.catch_up(ctx.services.database, await ctx.look(lambda table: table.campaign.id))
    await ctx.send(await ctx.read(found))


async def _search_for(ctx: Context, typed: str) -> None:
    await turn_search(ctx, TurnSearch(words=clean(typed, "search", limits.DETAIL)))
