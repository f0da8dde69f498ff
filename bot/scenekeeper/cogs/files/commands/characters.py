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
from scenekeeper_rules.files.from_text.reading import SheetsCopy, TextReading
from scenekeeper_rules.files.imaging import shrunk
from scenekeeper_rules.files.importing import import_character, plan_import
from scenekeeper_rules.files.kinds import CHARACTER
from scenekeeper_rules.files.texts import character_text

from ....play.files.unpacking import unpack_sheet
from ....printing import Sheet, print_sheet
from ....respond.commands import About, slash
from ....respond.context import Context
from ....respond.options import CharacterOption
from ....respond.pictures import keep_scaled
from ....respond.router import on
from ....store import pictures
from ....ui.blocks import Card
from ...characters.cards.sheet import PasteCharacter
from ..cards.characters import ImportCharacter, export_card, import_plan_card, printout_card
from ..cards.from_text import paste_form, text_parts
from .uploads import download, keep, kept, spend

# The bytes of a file's portraits together, so that it can be imported again.
_PORTRAITS = CHARACTER.most // 2


@slash("character export", "Download a character, with their companions and homebrew")
async def export(ctx: Context, character: CharacterOption = None) -> None:
    await send_character(ctx, character)


@slash("character import", "Bring in a character from a file, or paste one as text. It shows what it will do first")
async def import_(
    ctx: Context,
    file: Annotated[discord.Attachment | None, About("An export or a text file. Leave it out to paste a sheet")] = None,
    name: Annotated[str | None, About("Another name to give them")] = None,
) -> None:
    await (
        preview_character(ctx, file, name)
        if file
        else paste(ctx, PasteCharacter(name=clean(name or "", required=False)))
    )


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
    await _preview(ctx, await download(file, CHARACTER), clean(typed_name or "", required=False))


@on(PasteCharacter)
async def paste(ctx: Context, control: PasteCharacter) -> None:
    if ctx.submitted:
        await _preview(ctx, ctx.answers.text("text").encode(), control.name)
        return
    text = character_text(await kept(ctx, control.upload)) if control.upload and not ctx.refused else ""
    await ctx.show(lambda table: paste_form(table, control, text or ""))


async def _preview(ctx: Context, data: bytes, name: str) -> None:
    read, upload = await _read(ctx, data, name), ctx.request.interaction

    def preview(table: Table) -> Card:
        plan = plan_import(table, read.tree if isinstance(read, TextReading) else read)
        edit = PasteCharacter(upload=upload, name=name)
        text = text_parts(table, plan.household.character, read, edit) if isinstance(read, TextReading) else None
        return import_plan_card(table, plan, upload, name, text=text)

    card = await ctx.look(preview)
    await keep(ctx, data)
    await ctx.send(card)


@on(ImportCharacter)
async def bring_in(ctx: Context, control: ImportCharacter) -> None:
    read = await _read(ctx, await kept(ctx, control.upload), control.name)
    tree = read.tree if isinstance(read, TextReading) else read
    for portrait in tree.pictures:
        await keep_scaled(ctx, portrait)
    await spend(ctx, control.upload, lambda table: import_character(table, tree, control.revision))


async def _read(ctx: Context, data: bytes, name: str) -> CharacterTree | TextReading:
    copy = await ctx.look(SheetsCopy.of)
    return await ctx.services.workers.run(unpack_sheet, data, copy, name, ctx.request.actor.user)
