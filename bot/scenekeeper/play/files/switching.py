"""Importing or deleting a campaign, each in one step."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from sqlalchemy import Connection

from scenekeeper_rules.core import limits
from scenekeeper_rules.core.events import Event
from scenekeeper_rules.core.refusal import OutOfDate, Refusal
from scenekeeper_rules.core.source import Campaign
from scenekeeper_rules.core.table import Game, Table

from ...store import archive, campaigns, deletions, hidden
from ...store.campaigns import CampaignRecord, Place
from ...store.database import Database
from ..directory import require_own
from ..request import GameRegistry, Request
from ..scopes import Scope, may_cover, scope_of
from ..views import table_for
from .unpacking import UnpackedCampaign

# How long a preview's button works, in seconds.
PREVIEW_LASTS = 3600
# How long whoever deleted a campaign can import one in its place.
RESTORE_DAYS = 30
LAPSED = "That preview has been used, cancelled or left for over an hour. Send the file again."
# A campaign with more actions than this is taken to hold play, unread.
_SETTING_UP = 100


@dataclass(frozen=True)
class ImportOffer:
    """A place where the user may put an imported campaign."""

    scope: Scope
    place_id: int
    # True if the campaign that is played here is bound to that very place, and so would be deleted.
    replaces: bool


def require_keeper(table: Table, deed: str) -> None:
    """Refuses all but a GM or, where there is none, someone with Manage Server."""
    if table.campaign.gms or not table.actor.manages_server:
        table.require_gm(deed)


def holds_play(table: Table) -> bool:
    """Whether anything would be lost with the campaign: something made or set up, a roll or a note."""
    return table.campaign.next_id > 1 or may_have_rolled(table) or any(event.matters() for event in _told(table))


def may_have_rolled(table: Table) -> bool:
    """Whether the campaign has rolled a die, or is too long to look through for one."""
    return table.campaign.action > _SETTING_UP or any(event.dice for event in _told(table))


def _told(table: Table) -> Iterator[Event]:
    return (event for action in range(1, table.campaign.action + 1) for event in table.source.events(action))


def importable_games(table: Table, house: GameRegistry) -> list[Game[Any]]:
    """The games whose files can replace this campaign: its own, or any if nobody has set it up."""
    return [table.game] if table.campaign.gms or table.campaign.next_id > 1 else list(house.games.values())


def import_offers(connection: Connection, request: Request, table: Table) -> list[ImportOffer]:
    """Where the user may import a campaign, from this channel outwards to the place of the one that is played here."""
    here, actor = request.place, table.actor
    bound = campaigns.place_of(connection, table.campaign.id)
    restorable = deletions.places(connection, here.guild, actor.user, int(time.time()))
    parent = here.parent if here.parent in (bound, *restorable) else 0
    offers = []
    for place_id in filter(None, (here.channel, parent, here.category, here.guild)):
        offer = ImportOffer(scope_of(here, place_id), place_id, replaces=place_id == bound)
        has_the_right = actor.manages_server or place_id in restorable
        if offer.replaces:
            offers += [offer] if actor.is_gm or (has_the_right and not table.campaign.gms) else []
            break
        category = here.category if offer.scope == "channel" else 0
        place = here if place_id == here.channel else Place(here.guild, place_id, category=category)
        if has_the_right or actor.is_gm or (restorable and may_cover(connection, request, place)):
            offers.append(offer)
    if not offers:
        table.require_gm("import a campaign")
    return offers


async def stage(database: Database, guild: int, unpacked: UnpackedCampaign) -> int:
    """Writes the file to a hidden campaign. Other tables' actions go in between its chunks."""
    expires = int(time.time()) + PREVIEW_LASTS
    staged = await database.write(lambda c: hidden.stage(c, guild, unpacked.system, unpacked.cover, expires))

    def write(chunk: archive.Chunk, connection: Connection) -> None:
        if not hidden.hold(connection, guild, staged):
            raise OutOfDate("Newer imports in this server have taken this one's place. Send the file again.")
        archive.write_chunk(connection, staged, chunk)

    for chunk in unpacked.chunks:
        await database.write(partial(write, chunk))
    return staged


def switch(
    connection: Connection, request: Request, staged: int, last_action: int, place_id: int = 0
) -> CampaignRecord:
    """Puts a staged import into play at one of the offered places, by default that of the campaign played here.

    `request.campaign` and `last_action` are those of the campaign that the preview showed as played here.
    """
    guild, user = request.place.guild, request.actor.user
    campaigns.lock_guild(connection, guild)
    record = campaigns.get(connection, staged) if hidden.hold(connection, guild, staged) else None
    if record is None:
        raise OutOfDate(LAPSED)
    old = table_for(connection, request)
    place_id = place_id or campaigns.place_of(connection, old.campaign.id) or guild
    offer = next((offer for offer in import_offers(connection, request, old) if offer.place_id == place_id), None)
    if offer is None:
        raise OutOfDate("The campaign here, or who runs it, has changed since that preview. Send the file again.")
    if offer.replaces:
        _discard_as_agreed(connection, old.campaign, last_action)
    staying = (old.campaign.gms if offer.replaces else ()) or (user,)
    returning = [gm for gm in record.campaign.gms if gm not in staying][: limits.GMS - len(staying)]
    gms = tuple(gm for gm in dict.fromkeys((*record.campaign.gms, *staying)) if gm in (*staying, *returning))
    hidden.switch_on(connection, guild, place_id, staged, gms)
    restorable = deletions.places(connection, guild, user, int(time.time()))
    if place_id in restorable or (restorable and not old.actor.is_gm):
        deletions.drop(connection, guild, user, place_id if place_id in restorable else restorable[0])
    return replace(record, campaign=replace(record.campaign, gms=gms))


def delete(connection: Connection, request: Request, last_action: int) -> str:
    """Takes `request.campaign` out of play, wherever it is bound, and returns its name."""
    guild, actor = request.place.guild, request.actor
    campaigns.lock_guild(connection, guild)
    campaigns.hold(connection, request.campaign)
    bound = require_own(connection, request, request.campaign, "delete it")
    _discard_as_agreed(connection, bound.campaign, last_action)
    if not actor.manages_server:
        deletions.note(connection, guild, actor.user, bound.place_id, int(time.time()) + RESTORE_DAYS * 24 * 3600)
    return bound.campaign.name


def abandon(connection: Connection, guild: int, staged: int) -> None:
    if not hidden.hold(connection, guild, staged):
        raise OutOfDate(LAPSED)
    hidden.discard(connection, staged)


async def erase(database: Database, campaign_id: int) -> None:
    """Deletes a discarded campaign's rows, a few at a time."""
    while await database.write(lambda connection: hidden.erase_some(connection, campaign_id)):
        pass


def _discard_as_agreed(connection: Connection, campaign: Campaign, last_action: int) -> None:
    """Discards a campaign, unless it holds play that its last export lacks."""
    campaigns.hold(connection, campaign.id)
    if archive.played_since(connection, campaign.id, last_action):
        raise Refusal("Someone has played since that preview, so nothing was changed. Give the command again.")
    hidden.discard(connection, campaign.id)
