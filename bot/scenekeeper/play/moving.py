"""Binding a campaign to another place, and bringing along the scenes that it would no longer reach."""

from collections.abc import Mapping
from dataclasses import replace

from sqlalchemy import Connection

from scenekeeper_rules.core.refusal import OutOfDate, Refusal
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.files.moving import CampaignMoved, bring_here

from ..store import archive, campaigns, posts
from ..store.campaigns import BoundCampaign, Place
from .actions import perform
from .directory import require_own
from .files.switching import holds_play
from .request import PlayedAction, Request
from .scopes import Scope, may_cover, reach
from .views import table_for

# Where each channel sits in the server. None is for one that is gone.
Whereabouts = Mapping[int, Place | None]


def move(
    connection: Connection, request: Request, campaign_id: int, scope: Scope, whereabouts: Whereabouts
) -> PlayedAction:
    """Has a campaign played here from now on. Of the scenes that it leaves, those come that all here may read."""
    place = reach(request.place, scope)
    campaigns.lock_guild(connection, place.guild)
    bound = require_own(connection, request, campaign_id, "move it")
    name = bound.campaign.name
    if bound.place_id == place.channel:
        raise Refusal(f"“{name}” is already played in this {scope}.")
    _make_room(connection, request, bound, place, scope)
    campaigns.rebind(connection, place.guild, place.channel, campaign_id)
    if (nearer := campaigns.find(connection, request.place)) and nearer.campaign.id != campaign_id:
        raise Refusal(
            f"“{nearer.campaign.name}” would still be played here, in front of “{name}”. Give the command in another "
            f"channel of this {scope}."
        )
    moved = CampaignMoved(name=name, by=request.actor.name, scope=scope)
    if bound.system not in request.house.games:
        # With its game switched off no action can be played, so the move is told but not logged.
        return PlayedAction(bound.campaign, request.actor, [moved])

    def arrive(table: Table) -> None:
        table.emit(moved)
        left = out_of_reach(connection, campaign_id, whereabouts)
        _bring(connection, table, [channel for channel in left if table.onlooker.may_look_in(channel)])

    return perform(connection, replace(request, campaign=campaign_id), arrive)


def bring_scenes(connection: Connection, request: Request, channel: int, whereabouts: Whereabouts) -> PlayedAction:
    """Brings here what is open in one channel that the campaign no longer reaches, private or not."""

    def bring(table: Table) -> None:
        table.require_gm("bring a scene here")
        if channel not in out_of_reach(connection, table.campaign.id, whereabouts):
            raise OutOfDate("That scene no longer waits for a channel, so nothing was changed.")
        _bring(connection, table, [channel])

    return perform(connection, request, bring)


def out_of_reach(connection: Connection, campaign_id: int, whereabouts: Whereabouts) -> list[int]:
    """The channels in which the campaign has something open, but that are gone or play another campaign."""

    def is_reached(place: Place | None) -> bool:
        played = campaigns.find(connection, place) if place else None
        return played is not None and played.campaign.id == campaign_id

    channels = archive.open_by_channel(connection, campaign_id)
    return [channel for channel in channels if channel in whereabouts and not is_reached(whereabouts[channel])]


def _bring(connection: Connection, table: Table, channels: list[int]) -> None:
    held = archive.open_by_channel(connection, table.campaign.id)
    entity_ids = sorted(entity_id for channel in channels for entity_id in held[channel])
    posts.forget(connection, table.campaign.id, entity_ids)
    bring_here(table, entity_ids)


def _make_room(connection: Connection, request: Request, bound: BoundCampaign, place: Place, scope: Scope) -> None:
    """Refuses if the move would lose or take over another campaign. One in which nothing was played gives way."""
    other = campaigns.find(connection, place)
    if other is None or other.campaign.id == bound.campaign.id:
        return
    name, gms = other.campaign.name, other.campaign.gms
    if campaigns.place_of(connection, other.campaign.id) != place.channel:
        if not may_cover(connection, request, place):
            raise Refusal(
                f"That would cover “{name}”, which has other GMs, so it needs Manage Server. Or choose one channel "
                "in which it has no open scene."
            )
        return
    campaigns.hold(connection, other.campaign.id)
    is_theirs = request.actor.manages_server or not gms or request.actor.user in gms
    if not is_theirs or holds_play(table_for(connection, replace(request, place=place, campaign=0))):
        raise Refusal(
            f"“{name}” is already played in this {scope}, so nothing was moved. Use another channel or a thread, or "
            "first move that one elsewhere with /campaign move."
        )
    campaigns.remove(connection, other.campaign.id)
