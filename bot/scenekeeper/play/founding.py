"""Starting a campaign in a channel, a category or a whole server, perhaps in place of another."""

import secrets
from dataclasses import replace

from sqlalchemy import Connection

from scenekeeper_rules.core.moves.campaigns import CampaignSetAside, CampaignStarted, become_gm
from scenekeeper_rules.core.names import clean
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.files.seeds import SeedSealed, seed_hash

from ..store import campaigns, seeds
from ..store.campaigns import CampaignRecord
from .actions import perform
from .files.revealing import hash_in_use
from .files.switching import holds_play, may_have_rolled
from .request import PlayedAction, Request
from .scopes import Scope, reach, scope_of
from .views import table_for


class CampaignInTheWay(Refusal):
    """The refusal of a new campaign where one holds play. The way forward is to set that one aside."""

    def __init__(self, old: CampaignRecord, system: str, game: str, name: str | None, scope: Scope) -> None:
        super().__init__(
            f"“{old.campaign.name}” is already played in this {scope}. If you switch, everyone starts afresh in "
            f"{game}. The old campaign keeps its characters and log, and waits in /campaign list."
        )
        self.old, self.system, self.game, self.name, self.scope = old.campaign.id, system, game, name, scope


def found(
    connection: Connection, request: Request, system: str, name: str | None, scope: Scope, instead_of: int = 0
) -> PlayedAction:
    """Creates a campaign for this scope, with the user as its GM.

    It replaces one that holds no play. One that does is set aside, if the user has agreed by giving its id.
    """
    game = request.house.game(system)
    title = clean(name or game.title, "campaign's name")
    place = reach(request.place, scope)
    campaigns.lock_guild(connection, place.guild)
    if old := campaigns.find(connection, place):
        # Read again once its actions wait, since one in flight may roll from its seed or reveal it.
        campaigns.hold(connection, old.campaign.id)
        old = campaigns.find(connection, place)
    _require_standing(connection, request, old)
    if old and campaigns.place_of(connection, old.campaign.id) != place.channel:
        old = None
    if instead_of and not (old and old.campaign.id == instead_of):
        raise Refusal(f"This {scope}'s campaign has changed since then, so nothing was switched.")
    there = replace(request, place=place, campaign=0)
    kept = old if old and _is_worth_keeping(connection, there, old) else None
    if kept and scope == "server" and not request.actor.manages_server:
        raise Refusal(
            f"“{kept.campaign.name}” is already played in this server, and switching the whole server's game takes "
            "Manage Server. A GM can start another game in one channel."
        )
    if kept and not instead_of:
        raise CampaignInTheWay(kept, system, game.title, name and title, scope)
    # A seed from which no die came passes on, so that the hash which the table has seen stays true.
    seed = _set_aside(connection, there, kept) if kept else old.seed if old else None
    if old and not kept:
        campaigns.remove(connection, old.campaign.id)
    made = campaigns.create(connection, place.guild, system, title)
    campaigns.bind(connection, place.guild, place.channel, made)
    if seed:
        seeds.put(connection, made, seed)

    def announce(table: Table) -> None:
        table.emit(CampaignStarted(name=title, game=game.title, scope=scope))
        become_gm(table)
        if kept:
            table.emit(CampaignSetAside(name=kept.campaign.name))
        table.emit(SeedSealed(hash=hash_in_use(connection, made)))

    return perform(connection, there, announce)


def pick_game(connection: Connection, request: Request, system: str) -> PlayedAction:
    """Has this game played here, as far as the present campaign reaches. One that plays it already stays."""
    game, request = request.house.game(system), replace(request, campaign=0)
    campaigns.lock_guild(connection, request.place.guild)
    here = campaigns.find(connection, request.place)
    scope = scope_here(connection, request, here.campaign.id) if here else "server"
    if scope == "server" and not request.actor.manages_server:
        raise Refusal(
            "Picking the whole server's game takes Manage Server, so ask whoever invited the bot. A GM can start "
            "another game in one channel with /campaign create."
        )
    if not here or here.system != system:
        return found(connection, request, system, None, scope)
    _require_standing(connection, request, here)

    def adopt(table: Table) -> None:
        if table.campaign.gms:
            raise table.gm_refusal(f"This {scope} already plays {game.title}. /help says how to go on.")
        table.emit(CampaignStarted(name=table.campaign.name, game=game.title, scope=scope))
        become_gm(table)

    return perform(connection, request, adopt)


def scope_here(connection: Connection, request: Request, campaign_id: int) -> Scope:
    return scope_of(request.place, campaigns.place_of(connection, campaign_id) or request.place.guild)


def _is_worth_keeping(connection: Connection, request: Request, old: CampaignRecord) -> bool:
    return old.system not in request.house.games or holds_play(table_for(connection, request))


def _set_aside(connection: Connection, request: Request, old: CampaignRecord) -> bytes | None:
    """Sets aside the campaign played here. If no die came from its seed, it gives that up for a fresh one."""
    unused = old.system in request.house.games and not may_have_rolled(table_for(connection, request))
    if unused:
        fresh = secrets.token_bytes(32)
        seeds.put(connection, old.campaign.id, fresh)
        perform(connection, request, lambda table: table.emit(SeedSealed(hash=seed_hash(fresh))))
    campaigns.set_aside(connection, request.place.guild, old.campaign.id)
    return old.seed if unused else None


def _require_standing(connection: Connection, request: Request, displaced: CampaignRecord | None) -> None:
    if request.actor.manages_server:
        return
    if not table_for(connection, request).actor.is_gm:
        raise Refusal("Only a GM here, or someone with Manage Server, can create a campaign.")
    if displaced and displaced.campaign.gms and request.actor.user not in displaced.campaign.gms:
        raise Refusal(f"That would cover “{displaced.campaign.name}”, which has other GMs, so it needs Manage Server.")
