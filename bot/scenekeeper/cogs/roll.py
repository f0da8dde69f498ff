"""/roll, as more than one game has it."""

from ..respond.commands import group, slash
from ..respond.context import Context
from .options import CharacterOption, ModeOption

group("roll", "Roll dice")


@slash("roll luck", "A luck check: heads or tails", rolls=True)
async def luck(ctx: Context, mode: ModeOption = None, character: CharacterOption = None) -> None:
    await ctx.play(lambda table: table.game.luck(table, character, mode))
