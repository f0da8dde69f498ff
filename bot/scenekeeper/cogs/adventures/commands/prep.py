"""/prep, and importing and exporting an adventure."""

from functools import partial
from typing import Annotated

import discord

import scenekeeper_data
from scenekeeper_rules.adventures.importing import import_adventure
from scenekeeper_rules.adventures.keys import KnownGames
from scenekeeper_rules.adventures.preview import PrepCopy, Preview, exported, preview
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.files.kinds import ADVENTURE

from ....respond.commands import About, slash
from ....respond.context import Context
from ....respond.pictures import uploaded
from ....respond.router import on
from ...files.commands.uploads import download, keep, kept, spend
from ...prep.cards.panel import prep_panel
from ..cards.adventure import (
    ExportAdventure,
    ImportAdventure,
    OfferSample,
    TurnPreview,
    UploadAdventure,
    export_card,
    preview_card,
    upload_form,
)

_IMPORTING = "import an adventure"


@slash("prep", "GM: prepare scenes, pages, enemies and tables, or import an adventure")
async def prep(
    ctx: Context, file: Annotated[discord.Attachment | None, About("An adventure, written in Markdown")] = None
) -> None:
    await (_offer(ctx, file) if file else ctx.show(prep_panel))


@on(UploadAdventure)
async def upload(ctx: Context, control: UploadAdventure) -> None:
    if not ctx.submitted:
        await ctx.show(upload_form)
    elif file := uploaded(ctx, "file"):
        await _offer(ctx, file)
    else:
        raise Refusal("No file came with that. Attach the adventure, here or to /prep.")


@on(OfferSample)
async def offer_sample(ctx: Context, _: OfferSample) -> None:
    copy = await _copy(ctx, _IMPORTING)
    await _preview(ctx, copy, scenekeeper_data.adventure(copy.game.key) or b"", "adventure.md")


@on(TurnPreview)
async def turn(ctx: Context, control: TurnPreview) -> None:
    found = await _read_again(ctx, control.upload, control.filename)
    await ctx.send(preview_card(found, control.upload, control.filename, control.page))


@on(ImportAdventure)
async def confirm(ctx: Context, control: ImportAdventure) -> None:
    found = await _read_again(ctx, control.upload, control.filename)
    await spend(ctx, control.upload, partial(import_adventure, adventure=found.adventure), then=prep_panel)


@on(ExportAdventure)
async def export(ctx: Context, control: ExportAdventure) -> None:
    copy = await _copy(ctx, "export the prep")
    await ctx.send(export_card(copy.name, await ctx.services.workers.run(exported, copy)), apart=True)


async def _offer(ctx: Context, file: discord.Attachment) -> None:
    copy = await _copy(ctx, _IMPORTING)
    await _preview(ctx, copy, await download(file, ADVENTURE), file.filename)


async def _preview(ctx: Context, copy: PrepCopy, data: bytes, filename: str) -> None:
    found = await ctx.services.workers.run(preview, copy, data, filename)
    await ctx.send(preview_card(found, await keep(ctx, data), filename), apart=True)


async def _read_again(ctx: Context, upload: int, filename: str) -> Preview:
    return await ctx.services.workers.run(preview, await _copy(ctx, _IMPORTING), await kept(ctx, upload), filename)


async def _copy(ctx: Context, deed: str) -> PrepCopy:
    house = ctx.services.house
    games = KnownGames.of(list(house.games.values()), (*house.switched_off, *house.switched_off.values()))
    return await ctx.look(lambda table: PrepCopy.of(table, games, deed))
