"""/character import and print."""

import discord

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.names import clean
from scenekeeper_rules.core.party import Who, acting
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.files.arrivals import import_character, plan_arrival
from scenekeeper_rules.files.characters import Household
from scenekeeper_rules.files.kinds import CHARACTER

from ...cards.files.buttons import ImportCharacter
from ...cards.files.characters import arrival_card, printout_card
from ...play.files.unpacking import unpack_character
from ...printing import Sheet, print_sheet
from ...respond.context import Context
from ...respond.router import on
from .uploads import download, keep, kept, spend


async def print_character(ctx: Context, who: Who) -> None:
    def drawn(table: Table) -> Sheet:
        game, character = table.game, acting(table, Character, who)
        return Sheet(character.name, character.pronouns, game.describe(table, character), game.title, game.credit)

    sheet = await ctx.look(drawn)
    await ctx.send(printout_card(sheet.name, await ctx.services.workers.run(print_sheet, sheet)))


async def preview_character(ctx: Context, file: discord.Attachment, typed_name: str | None) -> None:
    name, data = clean(typed_name or "", required=False), await download(file, CHARACTER)
    household, upload = await _read(ctx, data, name), ctx.request.interaction
    card = await ctx.look(lambda table: arrival_card(table, plan_arrival(table, household), upload, name))
    await keep(ctx, data)
    await ctx.send(card)


@on(ImportCharacter)
async def bring_in(ctx: Context, control: ImportCharacter) -> None:
    household = await _read(ctx, await kept(ctx, control.upload), control.name)
    await spend(ctx, control.upload, lambda table: import_character(table, household, control.revision))


async def _read(ctx: Context, data: bytes, name: str) -> Household:
    return await ctx.services.workers.run(unpack_character, data, await ctx.look(lambda table: table.game), name)
