"""/sheet and /party."""

from typing import Annotated

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.moves.casts import recast
from scenekeeper_rules.core.party import Who, named

from ....respond.commands import About, slash
from ....respond.context import Context, View
from ....respond.options import PublicOption, all_characters
from ....respond.router import on
from ....ui.picks import chosen_characters
from ..cards.sheet import OpenParty, OpenSheet, party_card, sheet_card
from ..cards.whereabouts import ChooseCast, cast_form


def sheet_of(ctx: Context, character: int) -> View:
    """The view of a sheet, as for `then`."""
    return lambda table: sheet_card(table, ctx.cards(table), character)


@slash("sheet", "A character's sheet, with its controls")
async def sheet(
    ctx: Context,
    character: Annotated[str | None, About("Whose, if not your active character's", all_characters)] = None,
    public: PublicOption = False,
) -> None:
    who: Who = (await ctx.look(lambda table: named(table, Character, character))).id if public else character
    await ctx.show(lambda table: sheet_card(table, ctx.cards(table), who), public=public)


@on(OpenSheet)
async def open_sheet(ctx: Context, control: OpenSheet) -> None:
    character = int(ctx.values[0]) if ctx.values else control.character
    await ctx.show(lambda table: sheet_card(table, ctx.cards(table), character, control.page))


@slash("party", "Everyone at a glance")
async def party(ctx: Context, public: PublicOption = False) -> None:
    await ctx.show(party_card, public=public)


@on(OpenParty)
async def open_party(ctx: Context, control: OpenParty) -> None:
    await ctx.show(lambda table: party_card(table, control.page))


@on(ChooseCast)
async def choose_cast(ctx: Context, control: ChooseCast) -> None:
    if ctx.submitted:
        cast = chosen_characters(ctx.answers)
        await ctx.play(lambda table: recast(table, control.scene, cast), then=ctx.if_private(party_card))
    else:
        await ctx.show(lambda table: cast_form(table, control))
