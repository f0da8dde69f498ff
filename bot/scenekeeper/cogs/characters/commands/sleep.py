"""/sleep."""

from typing import Annotated

from ....respond.commands import About, slash
from ....respond.context import Context
from ....respond.options import CharacterOption


@slash("sleep", "Sleep, and perhaps heal", rolls=True)
async def sleep(
    ctx: Context,
    hours: Annotated[float, About("For how many hours")],
    party: Annotated[bool, About("GM: the whole party sleeps")] = False,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: table.game.sleep(table, character, hours, whole_party=party))
