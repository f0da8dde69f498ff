"""/character export, import and print."""

from typing import Annotated

import discord

from ..cards.files.characters import export_card
from ..controls.files.characters import preview_character, print_character
from ..respond.commands import About, slash
from ..respond.context import Context
from .options import CharacterOption


@slash("character export", "Download a character, with their companions and homebrew")
async def export(ctx: Context, character: CharacterOption = None) -> None:
    await ctx.show(lambda table: export_card(table, character))


@slash("character import", "Bring in a character from a file. It shows what it will do first")
async def import_(
    ctx: Context,
    file: Annotated[discord.Attachment, About("A file from /character export")],
    name: Annotated[str | None, About("Another name to give them")] = None,
) -> None:
    await preview_character(ctx, file, name)


@slash("character print", "A one-page PDF of a sheet")
async def print_(ctx: Context, character: CharacterOption = None) -> None:
    await print_character(ctx, character)
