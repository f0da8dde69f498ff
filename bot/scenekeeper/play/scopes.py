"""How far a campaign reaches, and who may lay one over another."""

from typing import Literal

from sqlalchemy import Connection

from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.scene import Scene
from scenekeeper_rules.core.source import Query

from ..store import campaigns
from ..store.campaigns import Place
from ..store.source import StoredSource
from .request import Request

Scope = Literal["channel", "category", "server"]


def reach(place: Place, scope: Scope) -> Place:
    """The place that a scope covers, as if it were a channel."""
    if scope == "channel":
        return place
    if scope == "category" and not place.category:
        raise Refusal("This channel is not in a category. Choose the scope channel or server.")
    return Place(place.guild, place.category if scope == "category" else place.guild)


def scope_of(place: Place, place_id: int) -> Scope:
    """The scope of a campaign that is bound to this place, or to something that holds it."""
    return "server" if place_id == place.guild else "category" if place_id == place.category else "channel"


def may_cover(connection: Connection, request: Request, place: Place) -> bool:
    """Whether the user may bring a campaign to a place, in front of the one that reaches it now.

    Over other GMs' campaign, that takes Manage Server, but for one channel in which they have no scene open.
    """
    covered, user = campaigns.find(connection, place), request.actor.user
    if request.actor.manages_server or not covered or not covered.campaign.gms or user in covered.campaign.gms:
        return True
    open_here = Query(Scene.KIND, channel=place.channel)
    return place == request.place and not StoredSource(connection, covered.campaign).count(open_here)
