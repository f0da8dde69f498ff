"""Starting a campaign in a channel, a category or a whole server."""

from dataclasses import replace

from sqlalchemy import Connection

from scenekeeper_rules.core.events import Noted
from scenekeeper_rules.core.moves.campaigns import claim_gm
from scenekeeper_rules.core.names import clean
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.files.seeds import SeedSealed

from ..store import campaigns
from ..store.campaigns import CampaignRecord
from .actions import perform
from .files.revealing import hash_in_use
from .files.switching import holds_play
from .request import PlayedAction, Request
from .scopes import Scope, reach, scope_of
from .views import table_for


def found(connection: Connection, request: Request, system: str, name: str | None, scope: Scope) -> PlayedAction:
    """Creates a campaign for this scope, with the user as its GM. It replaces only one that holds no play."""
    game = request.house.game(system)
    title = clean(name or game.title, "campaign's name")
    place = reach(request.place, scope)
    campaigns.lock_guild(connection, place.guild)
    current = campaigns.find(connection, place)
    _require_standing(connection, request, current)
    if current and campaigns.place_of(connection, current.campaign.id) == place.channel:
        if holds_play(table_for(connection, replace(request, place=place))):
            raise Refusal(
                f"“{current.campaign.name}” is already played in this {scope}. Use another channel or a thread, or "
                "first use /campaign delete, which offers an export of its sheets, rolls and notes."
            )
        campaigns.remove(connection, current.campaign.id)
    campaigns.bind(connection, place.guild, place.channel, campaigns.create(connection, place.guild, system, title))

    def announce(table: Table) -> None:
        table.emit(Noted(text=f"“{title}” is this {scope}'s campaign, playing {game.title}."))
        claim_gm(table)
        table.emit(Noted(text="Players start with /character create, and the GM with /scene start."))
        table.emit(SeedSealed(hash=hash_in_use(connection, table.campaign.id)))

    return perform(connection, replace(request, place=place), announce)


def scope_here(connection: Connection, request: Request, campaign_id: int) -> Scope:
    return scope_of(request.place, campaigns.place_of(connection, campaign_id) or request.place.guild)


def _require_standing(connection: Connection, request: Request, displaced: CampaignRecord | None) -> None:
    if request.actor.manages_server:
        return
    if not table_for(connection, request).actor.is_gm:
        raise Refusal("Only a GM here, or someone with Manage Server, can create a campaign.")
    if displaced and displaced.campaign.gms and request.actor.user not in displaced.campaign.gms:
        raise Refusal(f"That would cover “{displaced.campaign.name}”, which has other GMs, so it needs Manage Server.")
