"""/log."""

from typing import Annotated

from scenekeeper_rules.core.table import Table

from ..cards.story.buttons import DownloadLog, TurnLog
from ..controls.story.log import download, turn
from ..play.story import find_character, find_scene
from ..respond.commands import About, slash
from ..respond.context import Context
from .options import all_characters, past_scenes


@slash("log", "Page through what has happened")
async def log(
    ctx: Context,
    character: Annotated[str | None, About("Only this character", all_characters)] = None,
    scene: Annotated[str | None, About("Only this scene", past_scenes)] = None,
    csv: Annotated[bool, About("Download it as a spreadsheet")] = False,
) -> None:
    def chosen(table: Table) -> tuple[int, int]:
        return find_character(table, character).id if character else 0, find_scene(table, scene).id if scene else 0

    who, where = await ctx.look(chosen)
    if csv:
        await download(ctx, DownloadLog(character=who, scene=where))
    else:
        await turn(ctx, TurnLog(character=who, scene=where))
