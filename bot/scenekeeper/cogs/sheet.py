"""/sheet."""

from typing import Annotated

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.party import Who, named

from ..cards.sheet import sheet_card
from ..respond.commands import About, slash
from ..respond.context import Context
from .options import PublicOption, all_characters


@slash("sheet", "A character's sheet, with its controls")
async def sheet(
    ctx: Context,
    character: Annotated[str | None, About("Whose, if not your active character's", all_characters)] = None,
    public: PublicOption = False,
) -> None:
    who: Who = (await ctx.look(lambda table: named(table, Character, character))).id if public else character
    await ctx.show(lambda table: sheet_card(table, ctx.cards(table), who), public=public)
