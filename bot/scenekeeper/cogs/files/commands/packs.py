"""/campaign pack and packs."""

from typing import Annotated

import discord

from scenekeeper_rules.core.catalogue import Pack
from scenekeeper_rules.files.kinds import PACK
from scenekeeper_rules.files.packs import add_pack, remove_pack

from ....play.files.switching import require_keeper
from ....play.files.unpacking import unpack_pack
from ....respond.commands import About, slash
from ....respond.context import Context
from ....respond.router import on
from ..cards.packs import OpenPacks, RemovePack, ReplacePack, packs_card, replace_card
from .uploads import download, keep, kept, spend


@slash("campaign pack", "GM: add or replace a pack of homebrew")
async def pack(ctx: Context, file: Annotated[discord.Attachment, About("A TOML file of definitions")]) -> None:
    await offer_pack(ctx, file)


@slash("campaign packs", "List the homebrew packs. A GM can remove them here")
async def packs(ctx: Context) -> None:
    await ctx.show(packs_card)


async def offer_pack(ctx: Context, file: discord.Attachment) -> None:
    await ctx.look(lambda table: require_keeper(table, "add a pack"))
    data = await download(file, PACK)
    pack = await _read(ctx, data, file.filename)
    if old := await ctx.look(lambda table: table.first(Pack, name=pack.name)):
        await ctx.send(replace_card(old, pack, await keep(ctx, data)))
    else:
        await ctx.play(lambda table: add_pack(table, pack))


@on(ReplacePack)
async def replace(ctx: Context, control: ReplacePack) -> None:
    data = await kept(ctx, control.upload)
    name = await ctx.look(lambda table: table.get(Pack, control.pack).name)
    pack = await _read(ctx, data, f"{name}.toml")
    await spend(ctx, control.upload, lambda table: add_pack(table, pack, replacing=control.pack))


@on(OpenPacks)
async def open_packs(ctx: Context, control: OpenPacks) -> None:
    await ctx.show(lambda table: packs_card(table, control.page))


@on(RemovePack)
async def remove(ctx: Context, control: RemovePack) -> None:
    await ctx.play(lambda table: remove_pack(table, control.pack), then=packs_card)


async def _read(ctx: Context, data: bytes, filename: str) -> Pack:
    return await ctx.services.workers.run(unpack_pack, data, await ctx.look(lambda table: table.game), filename)
