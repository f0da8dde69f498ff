"""/wound."""

from typing import Annotated

from scenekeeper_rules.uune import wounds

from ..respond.commands import About, slash
from ..respond.context import Context
from .options import CharacterOption


@slash("wound", "Take a wound, or as the GM deal one", game="uune", job="harm")
async def wound(
    ctx: Context,
    count: Annotated[int, About("How many wounds")] = 1,
    projectile: Annotated[bool, About("It comes from a projectile, which some can snatch")] = False,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: wounds.wound(table, character, count, projectile=projectile))
