"""/campaign list and move, and bringing back the scenes that a campaign no longer reaches."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated

from sqlalchemy import Connection

from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.scene import Scene
from scenekeeper_rules.core.table import Table

from ...play import directory, moving
from ...play.moving import Whereabouts
from ...play.request import Request
from ...play.scopes import Scope
from ...respond.commands import About, slash
from ...respond.context import Context
from ...respond.router import on
from ...store import archive, campaigns
from ...store.campaigns import BoundCampaign
from ...ui.blocks import Blocks, Card, Colour
from ...ui.paging import page_of
from .cards import BringScene, ListedCampaign, MoveCampaign, OpenCampaigns, list_card, waiting_scenes
from .lookup import cached_guild, locate

_LISTED_AT_ONCE = 4


def _movable(connection: Connection, request: Request) -> Iterable[Option]:
    own = directory.looked_after(connection, request)
    return (Option(name, hint=directory.game_title(request.house, bound.system)) for name, bound in own.items())


@slash("campaign list", "This server's campaigns, and where each is played")
async def list_(ctx: Context) -> None:
    await _show_list(ctx, 0)


@on(OpenCampaigns)
async def open_list(ctx: Context, control: OpenCampaigns) -> None:
    await _show_list(ctx, control.page)


@slash("campaign move", "GM: play one of this server's campaigns here from now on")
async def move(
    ctx: Context,
    name: Annotated[str, About("Which campaign", query=_movable)],
    scope: Annotated[Scope, About("Where it is played; this channel unless you say")] = "channel",
) -> None:
    bound = await ctx.services.database.read(lambda connection: directory.named(connection, ctx.request, name))
    await _move(ctx, bound.campaign.id, scope)


@on(MoveCampaign)
async def move_by_button(ctx: Context, control: MoveCampaign) -> None:
    await _move(ctx, control.campaign, control.scope)


@on(BringScene)
async def bring_scene(ctx: Context, control: BringScene) -> None:
    whereabouts = await locate(ctx, [control.channel])
    await ctx.run(lambda connection, request: moving.bring_scenes(connection, request, control.channel, whereabouts))


async def offer_waiting_scenes(ctx: Context, campaign_id: int) -> None:
    """Tells the user in private of any open scene that the campaign played here no longer reaches."""
    if blocks := await _waiting_scenes(ctx, campaign_id):
        await ctx.send(Card(Colour.WAITING, blocks), apart=True)


async def _move(ctx: Context, campaign_id: int, scope: Scope) -> None:
    database = ctx.services.database
    bound = await database.read(lambda c: directory.require_own(c, ctx.request, campaign_id, "move it"))
    whereabouts = await _whereabouts(ctx, campaign_id)
    await ctx.run(lambda connection, request: moving.move(connection, request, campaign_id, scope, whereabouts))
    if bound.system in ctx.services.house.games:
        await offer_waiting_scenes(ctx, campaign_id)


async def _whereabouts(ctx: Context, campaign_id: int) -> Whereabouts:
    return await locate(ctx, await ctx.services.database.read(lambda c: archive.open_by_channel(c, campaign_id)))


async def _waiting_scenes(ctx: Context, campaign_id: int) -> Blocks:
    whereabouts = await _whereabouts(ctx, campaign_id)

    def view(connection: Connection, table: Table) -> Blocks:
        left = moving.out_of_reach(connection, campaign_id, whereabouts)
        return waiting_scenes(table, [scene for scene in table.find(Scene) if scene.channel in left])

    ctx.request = replace(ctx.request, campaign=campaign_id)
    return await ctx.read(view)


async def _show_list(ctx: Context, number: int) -> None:
    request, database, guild = ctx.request, ctx.services.database, cached_guild(ctx)
    place, games = request.place, request.house
    categories = {category.id: [c.id for c in category.channels] for category in (guild.categories if guild else ())}
    known = await database.read(lambda connection: directory.known(connection, request, categories))
    played = await database.read(lambda connection: campaigns.find(connection, place))
    here = played.campaign if played else None
    page = page_of(sorted(known, key=lambda bound: bound.campaign != here), number, _LISTED_AT_ONCE)
    whereabouts = await locate(ctx, (bound.place_id for bound in page.things if bound.place_id != place.guild))

    def listed(bound: BoundCampaign) -> ListedCampaign:
        place_id = bound.place_id
        return ListedCampaign(
            bound.campaign,
            game=directory.game_title(games, bound.system),
            switched_off=bound.system not in games.games,
            scope="server" if place_id == place.guild else "category" if place_id in categories else "channel",
            place_id=None if whereabouts.get(place_id, place) is None else place_id,
            played_here=bound.campaign == here,
            looked_after=directory.looks_after(request.actor, bound),
            set_aside=bound.is_set_aside,
        )

    may_bring = played and played.system in games.games and request.actor.user in played.campaign.gms
    waiting = await _waiting_scenes(ctx, here.id) if here and may_bring else None
    await ctx.send(list_card([listed(bound) for bound in page.things], page.number, page.pages, waiting))
