"""/note."""

from typing import Annotated

from scenekeeper_rules.story.log import write_note

from ..respond.commands import About, slash
from ..respond.context import Context


@slash("note", "GM: write a line into the log and the recap")
async def note(
    ctx: Context,
    text: Annotated[str, About("What to remember")],
    secret: Annotated[bool, About("For GMs only")] = False,
) -> None:
    await ctx.play(lambda table: write_note(table, text, secret=secret))
