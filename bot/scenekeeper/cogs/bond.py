"""/bond."""

from typing import Annotated

from scenekeeper_rules.uune.karma import act_on_bond

from ..respond.commands import About, slash
from ..respond.context import Context
from .options import CharacterOption, entries_of


@slash("bond", "Act on one of your bonds, for karma", game="uune", job="karma")
async def bond(
    ctx: Context, name: Annotated[str, About("Which bond", entries_of("bond"))], character: CharacterOption = None
) -> None:
    await ctx.play(lambda table: act_on_bond(table, character, name))
