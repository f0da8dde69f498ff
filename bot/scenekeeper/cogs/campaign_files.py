"""/campaign export, import, pack, packs, reveal and delete."""

from typing import Annotated

import discord

from ..cards.files.packs import packs_card
from ..controls.files.campaigns import ask_to_delete, ask_to_reveal, preview_campaign, send_export
from ..controls.files.packs import offer_pack
from ..respond.commands import About, slash
from ..respond.context import Context


@slash("campaign export", "Download the campaign, or as much of it as you may see")
async def export(ctx: Context) -> None:
    await send_export(ctx)


@slash("campaign import", "GM: replace the campaign here with one from a file. It shows what it will do first")
async def import_(ctx: Context, file: Annotated[discord.Attachment, About("A file from /campaign export")]) -> None:
    await preview_campaign(ctx, file)


@slash("campaign pack", "GM: add or replace a pack of homebrew")
async def pack(ctx: Context, file: Annotated[discord.Attachment, About("A TOML file of definitions")]) -> None:
    await offer_pack(ctx, file)


@slash("campaign packs", "List the homebrew packs. A GM can remove them here")
async def packs(ctx: Context) -> None:
    await ctx.show(packs_card)


@slash("campaign reveal", "GM: publish the dice seed, so that anyone can check the dice, and start a new one")
async def reveal(ctx: Context) -> None:
    await ask_to_reveal(ctx)


@slash("campaign delete", "GM: delete the campaign for good. It asks first, and gives a last export")
async def delete(ctx: Context) -> None:
    await ask_to_delete(ctx)
