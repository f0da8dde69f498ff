"""/campaign export, import, delete and reveal."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated, Any

import discord
from sqlalchemy import Connection

from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.source import Campaign
from scenekeeper_rules.core.table import Game, Table
from scenekeeper_rules.files.kinds import CAMPAIGN
from scenekeeper_rules.files.seeds import seed_hash

from ....play.directory import require_no_spoilers, require_whole
from ....play.files import switching
from ....play.files.exporting import Download, Export, export_campaign
from ....play.files.revealing import hash_in_use, reveal_seed
from ....play.files.switching import ImportOffer
from ....play.files.unpacking import Destination, UnpackedCampaign, unpack_campaign
from ....play.founding import scope_here
from ....play.places import detached
from ....respond.channels import CachedChannels
from ....respond.commands import About, slash
from ....respond.context import Context
from ....respond.router import on
from ....store import campaigns, visits
from ....ui.blocks import Blocks, Card, File
from ....ui.markdown import md
from ...campaigns.cards import AskToDelete, ExportCampaign
from ...campaigns.listing import offer_waiting_scenes
from ...campaigns.lookup import cached_guild, locate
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
from ..cards.parts import attached, pictures_note
from .uploads import download


@slash("campaign export", "Download the campaign, or as much of it as you may see")
async def export(ctx: Context) -> None:
    await send_export(ctx)


@slash("campaign import", "GM: play a campaign from a file here. It shows what it will do first")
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


def _offered(ctx: Context, made: Export) -> Blocks:
    return [sendable(ctx, made.cover.name, made.download), pictures_note(made.download)]


async def send_export(ctx: Context) -> None:
    campaign, viewer = await ctx.look(lambda table: (table.campaign, detached(table.actor)))
    made = await _export(ctx, campaign, viewer)
    await ctx.send(export_card(made.cover, _offered(ctx, made)))


@on(ExportCampaign)
async def export_listed(ctx: Context, control: ExportCampaign) -> None:
    bound = await ctx.services.database.read(lambda c: require_whole(c, ctx.request, control.campaign, "export it"))
    made = await _export(ctx, bound.campaign)
    await ctx.send(export_card(made.cover, _offered(ctx, made)), apart=True)


async def preview_campaign(ctx: Context, file: discord.Attachment) -> None:
    services = ctx.services

    def look(connection: Connection, table: Table) -> tuple[Campaign, list[ImportOffer], list[Game[Any]], bool]:
        offers = switching.import_offers(connection, ctx.request, table)
        return table.campaign, offers, switching.importable_games(table, services.house), switching.holds_play(table)

    old, offers, replacing, holds_play = await ctx.read(look)
    games = replacing if all(offer.replaces for offer in offers) else list(services.house.games.values())
    new = await _unpack(ctx, await download(file, CAMPAIGN), games, old)
    game = services.house.game(new.system)
    offers = [offer for offer in offers if game in replacing or not offer.replaces]
    staged = await switching.stage(services.database, ctx.request.place.guild, new)
    old, last_export = await _last_export(ctx, old) if holds_play and offers[-1].replaces else (old, None)
    moved, waiting = new.moved_scenes, new.waiting_scenes
    await ctx.send(import_card(game.title, new.cover, new.summary, moved, old, last_export, staged, offers, waiting))


async def _unpack(ctx: Context, data: bytes, games: Sequence[Game[Any]], old: Campaign) -> UnpackedCampaign:
    services, here, guild = ctx.services, ctx.request.place.channel, cached_guild(ctx)
    unpack = partial(services.workers.run_long, unpack_campaign, data, games, services.database.url, old.id, here)
    if guild is None:
        return await unpack()
    access = CachedChannels(guild, ctx.interaction.channel).access_here()
    # Creating a campaign for the whole server is logged under the server's own id.
    cached = frozenset({here, guild.id, *(place.id for place in (*guild.channels, *guild.threads))})
    destination = Destination(guild.id, cached, is_open=bool(access and access.open))
    new = await unpack(destination)
    # An archived thread is in no cache. It is worth asking after, and a second reading, if a scene is open in it.
    unknown = set(filter(None, new.summary.open_scenes)) - cached if new.cover.server in (None, guild.id) else ()
    if archived := {channel for channel, place in (await locate(ctx, unknown)).items() if place}:
        return await unpack(replace(destination, channels=cached | archived))
    return new


@on(ImportCampaign)
async def switch_on(ctx: Context, control: ImportCampaign) -> None:
    database, request = ctx.services.database, ctx.request
    new = await database.write(
        lambda connection: switching.switch(connection, request, control.staged, control.last_action, control.place)
    )
    ctx.responder.campaign, ctx.responder.saved = new.campaign.id, True
    title = request.house.game(new.system).title
    # The preview is left as it is, since it holds the last export.
    await ctx.send(imported_card(new.campaign.name, title, request.actor.name, seed_hash(new.seed)), public=True)
    await ctx.responder.repost_scene()
    await offer_waiting_scenes(ctx, new.campaign.id)
    await switching.erase(database, request.campaign)


async def ask_to_delete(ctx: Context) -> None:
    def doomed(table: Table) -> Campaign:
        switching.require_keeper(table, "delete a campaign")
        if not table.campaign.id:
            raise Refusal("Nothing has been played here yet, so there is nothing to delete.")
        return table.campaign

    await _confirm_deletion(ctx, await ctx.look(doomed))


@on(AskToDelete)
async def ask_to_delete_listed(ctx: Context, control: AskToDelete) -> None:
    bound = await ctx.services.database.read(lambda c: require_whole(c, ctx.request, control.campaign, "delete it"))
    await _confirm_deletion(ctx, bound.campaign)


async def _confirm_deletion(ctx: Context, campaign: Campaign) -> None:
    scope = await _scope_if_here(ctx, campaign.id)
    campaign, last_export = await _last_export(ctx, campaign)
    ctx.responder.campaign = campaign.id
    await ctx.send(delete_card(campaign, scope, last_export), apart=True)


@on(DeleteCampaign)
async def delete_by_button(ctx: Context, control: DeleteCampaign) -> None:
    database, request = ctx.services.database, ctx.request
    was_here = bool(await _scope_if_here(ctx, request.campaign))
    name = await database.write(lambda connection: switching.delete(connection, request, control.last_action))
    ctx.responder.saved = True
    # The confirmation is left as it is, since it holds the last export. Only its own table is told of a campaign.
    await ctx.send(Card(md("{} deleted the campaign **{}**.", request.actor.name, name)), public=was_here, apart=True)
    await switching.erase(database, request.campaign)


async def _scope_if_here(ctx: Context, campaign_id: int) -> str:
    """The scope of this campaign if it is the one played here, and else nothing."""

    def look(connection: Connection) -> str:
        here = campaigns.find(connection, ctx.request.place)
        return scope_here(connection, ctx.request, campaign_id) if here and here.campaign.id == campaign_id else ""

    return await ctx.services.database.read(look)


async def ask_to_reveal(ctx: Context) -> None:
    def asking(connection: Connection, table: Table) -> Card:
        table.require_gm("reveal the dice seed")
        return reveal_card(hash_in_use(connection, table.campaign.id))

    await ctx.send(await ctx.read(asking))


@on(RevealSeed)
async def reveal_by_button(ctx: Context, control: RevealSeed) -> None:
    await ctx.run(lambda connection, request: reveal_seed(connection, request, control.hash_start))


async def _export(ctx: Context, campaign: Campaign, viewer: Actor | None = None) -> Export:
    """The campaign as the viewer may see it or, without one, whole."""
    services, guild = ctx.services, cached_guild(ctx)
    if viewer is None:
        await services.database.read(lambda connection: require_no_spoilers(connection, campaign))
    played_in = await services.database.read(lambda connection: visits.places(connection, campaign.id))
    places = filter(None, map(guild.get_channel_or_thread, played_in)) if guild else ()
    access = {place.id: said for place in places if (said := CachedChannels(guild, place).access_here())}
    reader, whole = viewer or ctx.request.actor, viewer is None
    url, most = services.database.url, ctx.interaction.filesize_limit
    return await services.workers.run_long(export_campaign, url, campaign.id, reader, whole, access, most)


async def _last_export(ctx: Context, campaign: Campaign) -> tuple[Campaign, Blocks]:
    """The campaign as it was exported, and its whole file or else why there is none."""
    try:
        made = await _export(ctx, campaign)
        campaign = replace(campaign, action=made.cover.last_action)
        return campaign, ["Save its last export first:", _offered(ctx, made)]
    except Refusal as refusal:
        return campaign, f"There is no last export. {refusal}"
