"""/campaign export, import, delete and reveal."""

from dataclasses import replace
from typing import Annotated

import discord
from sqlalchemy import Connection

from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.source import Campaign
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.files.kinds import CAMPAIGN
from scenekeeper_rules.files.seeds import seed_hash

from ....play.files import switching
from ....play.files.exporting import Download, Export, export_campaign
from ....play.files.revealing import hash_in_use, reveal_seed
from ....play.files.unpacking import unpack_campaign
from ....play.founding import scope_here
from ....play.places import detached
from ....respond.commands import About, slash
from ....respond.context import Context
from ....respond.router import on
from ....ui.blocks import Blocks, Card, File
from ....ui.markdown import md
from ..cards.campaigns import (
    DeleteCampaign,
    ImportCampaign,
    RevealSeed,
    delete_card,
    export_card,
    import_card,
    imported_card,
    reveal_card,
)
from ..cards.parts import attached
from .uploads import download


@slash("campaign export", "Download the campaign, or as much of it as you may see")
async def export(ctx: Context) -> None:
    await send_export(ctx)


@slash("campaign import", "GM: replace the campaign here with one from a file. It shows what it will do first")
async def import_(ctx: Context, file: Annotated[discord.Attachment, About("A file from /campaign export")]) -> None:
    await preview_campaign(ctx, file)


@slash("campaign reveal", "GM: publish the dice seed, so that anyone can check the dice, and start a new one")
async def reveal(ctx: Context) -> None:
    await ask_to_reveal(ctx)


@slash("campaign delete", "GM: delete the campaign for good. It asks first, and gives a last export")
async def delete(ctx: Context) -> None:
    await ask_to_delete(ctx)


def sendable(ctx: Context, name: str, made: Download) -> File:
    size, most = len(made.data), ctx.interaction.filesize_limit
    if size > most:
        raise Refusal(
            f"The file takes {size / 2**20:.1f} MB, and Discord takes {most / 2**20:g} MB here. "
            "Whoever runs the bot can keep a copy with scenekeeper backup."
        )
    return attached(name, "campaign", made.suffix, made.data)


async def send_export(ctx: Context) -> None:
    made = await _export(ctx, await ctx.look(lambda table: table.campaign))
    await ctx.send(export_card(made.cover, sendable(ctx, made.cover.name, made.download)))


async def preview_campaign(ctx: Context, file: discord.Attachment) -> None:
    services, place = ctx.services, ctx.request.place
    old, games = await ctx.look(lambda table: (table.campaign, switching.importable_games(table, services.house)))
    data, url = await download(file, CAMPAIGN), services.database.url
    new = await services.workers.run_long(unpack_campaign, data, games, url, old.id, place.channel)
    staged = await switching.stage(services.database, place.guild, new)
    old, last_export = await _last_export(ctx, old) if await ctx.look(switching.holds_play) else (old, None)
    title = services.house.game(new.system).title
    await ctx.send(import_card(title, new.cover, new.summary, new.moved_scenes, old, last_export, staged))


@on(ImportCampaign)
async def switch_on(ctx: Context, control: ImportCampaign) -> None:
    database, request = ctx.services.database, ctx.request
    new = await database.write(lambda c: switching.switch(c, request, control.staged, control.last_action))
    ctx.responder.campaign, ctx.responder.saved = new.campaign.id, True
    title = request.house.game(new.system).title
    # The preview is left as it is, since it holds the last export.
    await ctx.send(imported_card(new.campaign.name, title, request.actor.name, seed_hash(new.seed)), public=True)
    await ctx.responder.repost_scene()
    await switching.erase(database, request.campaign)


async def ask_to_delete(ctx: Context) -> None:
    def doomed(connection: Connection, table: Table) -> tuple[Campaign, str]:
        switching.require_keeper(table, "delete a campaign")
        if not table.campaign.id:
            raise Refusal("Nothing has been played here yet, so there is nothing to delete.")
        return table.campaign, scope_here(connection, ctx.request, table.campaign.id)

    campaign, scope = await ctx.read(doomed)
    campaign, last_export = await _last_export(ctx, campaign)
    await ctx.send(delete_card(campaign, scope, last_export))


@on(DeleteCampaign)
async def delete_by_button(ctx: Context, control: DeleteCampaign) -> None:
    database, request = ctx.services.database, ctx.request
    name = await database.write(lambda connection: switching.delete(connection, request, control.last_action))
    ctx.responder.saved = True
    # The confirmation is left as it is, since it holds the last export.
    await ctx.send(Card(md("{} deleted the campaign **{}**.", request.actor.name, name)), public=True)
    await switching.erase(database, request.campaign)


async def ask_to_reveal(ctx: Context) -> None:
    def asking(connection: Connection, table: Table) -> Card:
        table.require_gm("reveal the dice seed")
        return reveal_card(hash_in_use(connection, table.campaign.id))

    await ctx.send(await ctx.read(asking))


@on(RevealSeed)
async def reveal_by_button(ctx: Context, control: RevealSeed) -> None:
    await ctx.run(lambda connection, request: reveal_seed(connection, request, control.hash_start))


async def _export(ctx: Context, campaign: Campaign) -> Export:
    services, viewer = ctx.services, await ctx.look(lambda table: detached(table.actor))
    return await services.workers.run_long(export_campaign, services.database.url, campaign.id, viewer)


async def _last_export(ctx: Context, campaign: Campaign) -> tuple[Campaign, Blocks]:
    """The campaign as it was exported, and the file or else why there is none."""
    made = await _export(ctx, campaign)
    try:
        offered: Blocks = ["Save its last export first:", sendable(ctx, campaign.name, made.download)]
    except Refusal as refusal:
        offered = f"There is no last export. {refusal}"
    return replace(campaign, action=made.cover.last_action), offered
