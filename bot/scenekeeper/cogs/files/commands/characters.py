"""/character export, import and print."""

from collections.abc import Mapping
from typing import Annotated

import discord
from sqlalchemy import Connection

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.names import clean
from scenekeeper_rules.core.party import Who, acting
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.files.characters import CharacterTree, with_companions
from scenekeeper_rules.files.imaging import shrunk
from scenekeeper_rules.files.importing import import_character, plan_import
from scenekeeper_rules.files.kinds import CHARACTER

from ....play.files.unpacking import unpack_character
from ....printing import Sheet, print_sheet
from ....respond.commands import About, slash
from ....respond.context import Context
from ....respond.options import CharacterOption
from ....respond.pictures import keep_scaled
from ....respond.router import on
from ....store import pictures
from ..cards.characters import ImportCharacter, export_card, import_plan_card, printout_card
from .uploads import download, keep, kept, spend

# The bytes of a file's portraits together, so that it can be imported again.
_PORTRAITS = CHARACTER.most // 2


@slash("character export", "Download a character, with their companions and homebrew")
async def export(ctx: Context, character: CharacterOption = None) -> None:
    await send_character(ctx, character)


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


async def send_character(ctx: Context, who: Who) -> None:
    def portraits(connection: Connection, table: Table) -> Mapping[str, bytes]:
        keys = [member.picture for member in with_companions(table, acting(table, Character, who))]
        return pictures.fetch(connection, ctx.request.place.guild, table.campaign.id, keys)

    found = await ctx.read(portraits)
    if sum(map(len, found.values())) > _PORTRAITS:
        smaller = await ctx.services.workers.run(shrunk, found, _PORTRAITS)
        found = smaller or {}
    await ctx.show(lambda table: export_card(table, who, found))


async def print_character(ctx: Context, who: Who) -> None:
    def drawn(table: Table) -> Sheet:
        game, character = table.game, acting(table, Character, who)
        return Sheet(character.name, character.pronouns, game.describe(table, character), game.title, game.credit)

    sheet = await ctx.look(drawn)
    await ctx.send(printout_card(sheet.name, await ctx.services.workers.run(print_sheet, sheet)))


async def preview_character(ctx: Context, file: discord.Attachment, typed_name: str | None) -> None:
    name, data = clean(typed_name or "", required=False), await download(file, CHARACTER)
    tree, upload = await _read(ctx, data, name), ctx.request.interaction
    card = await ctx.look(lambda table: import_plan_card(table, plan_import(table, tree), upload, name))
    await keep(ctx, data)
    await ctx.send(card)


@on(ImportCharacter)
async def bring_in(ctx: Context, control: ImportCharacter) -> None:
    tree = await _read(ctx, await kept(ctx, control.upload), control.name)
    for portrait in tree.pictures:
        await keep_scaled(ctx, portrait)
    await spend(ctx, control.upload, lambda table: import_character(table, tree, control.revision))


async def _read(ctx: Context, data: bytes, name: str) -> CharacterTree:
    game = await ctx.look(lambda table: table.game)
    return await ctx.services.workers.run(unpack_character, data, game, name, ctx.request.actor.user)
