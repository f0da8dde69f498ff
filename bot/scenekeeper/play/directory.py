"""A server's campaigns, wherever each is played: who may know of one, and who may look after it.

Nothing here opens a table, so it also reaches the campaigns of a game that is switched off.
"""

from collections.abc import Mapping, Sequence

from sqlalchemy import Connection

from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.names import fold, match
from scenekeeper_rules.core.refusal import OutOfDate, Refusal
from scenekeeper_rules.core.source import Campaign, Query
from scenekeeper_rules.journal.pages import Page
from scenekeeper_rules.prep.adventure_pages import TitlePage

from ..store import campaigns, visits
from ..store.campaigns import BoundCampaign
from ..store.source import StoredSource
from .places import with_places
from .request import GameRegistry, Request

GONE = "That button belongs to a campaign that is no longer played here. /campaign list shows those that are."


def looks_after(actor: Actor, bound: BoundCampaign) -> bool:
    """Whether the user may reach this campaign from anywhere in its server."""
    return actor.manages_server or actor.user in bound.campaign.gms


def game_title(games: GameRegistry, system: str) -> str:
    return games.games[system].title if system in games.games else games.switched_off.get(system, system)


def known(connection: Connection, request: Request, categories: Mapping[int, Sequence[int]]) -> list[BoundCampaign]:
    """The campaigns that the user looks after, can look in on, or played in before they were set aside.

    `categories` gives the channels in each category.
    """
    place, actor = request.place, request.actor

    def is_known(bound: BoundCampaign) -> bool:
        if looks_after(actor, bound) or bound.place_id in (place.guild, place.category, place.parent):
            return True
        if bound.is_set_aside:
            return any(actor.user in each.visitors for each in visits.places(connection, bound.campaign.id).values())
        viewer = with_places(connection, bound.campaign.id, actor, place.channel, request.channels)
        return any(map(viewer.may_look_in, categories.get(bound.place_id, [bound.place_id])))

    return list(filter(is_known, campaigns.in_guild(connection, place.guild)))


def looked_after(connection: Connection, request: Request) -> dict[str, BoundCampaign]:
    """The campaigns that the user looks after, by a name that tells each from its namesakes, such as `Uune #12`."""
    own = [bound for bound in campaigns.in_guild(connection, request.place.guild) if looks_after(request.actor, bound)]
    names = [fold(bound.campaign.name) for bound in own]
    return {
        bound.campaign.name + (f" #{bound.campaign.id}" if names.count(name) > 1 else ""): bound
        for name, bound in zip(names, own, strict=True)
    }


def named(connection: Connection, request: Request, typed: str) -> BoundCampaign:
    """The campaign that the user means, among those that they look after."""
    own = looked_after(connection, request)
    if not own:
        raise Refusal("Only a campaign's GM, or someone with Manage Server, can move it. You are the GM of none here.")
    return own[match(typed, own, "campaign of yours")]


def require_own(connection: Connection, request: Request, campaign_id: int, deed: str) -> BoundCampaign:
    """The campaign that a button names, if it is still played in this server and the user looks after it."""
    bound = campaigns.bound(connection, request.place.guild, campaign_id)
    if bound is None:
        raise OutOfDate(GONE)
    if not looks_after(request.actor, bound):
        raise Refusal(f"Only a GM of that campaign, or someone with Manage Server, can {deed}.")
    return bound


def require_no_spoilers(connection: Connection, campaign: Campaign) -> None:
    """Refuses the whole file of a campaign that has an adventure and no GM, since only a player can be asking."""
    pages = () if campaign.gms else StoredSource(connection, campaign).entities(Query(Page.KIND), None)
    if any(isinstance(page, TitlePage) for page in pages):
        raise Refusal(
            "The campaign's whole file holds its adventure's secrets, so only a GM gets it. Become GM, in /help, "
            "makes you one and tells the table."
        )


def require_whole(connection: Connection, request: Request, campaign_id: int, deed: str) -> BoundCampaign:
    """As `require_own`, for a deed that hands over the whole campaign. While it has GMs, its secrets are theirs."""
    bound = require_own(connection, request, campaign_id, deed)
    if bound.campaign.gms and request.actor.user not in bound.campaign.gms:
        raise Refusal(
            f"Only a GM of that campaign can {deed}, because its file holds their secrets. Where it is played, or "
            "once you have moved it here, /campaign gm makes you one and tells the table."
        )
    return bound
