"""Replacing or deleting the campaign that is played here, each in one step."""

import time
from dataclasses import replace
from functools import partial
from typing import Any

from sqlalchemy import Connection

from scenekeeper_rules.core.refusal import OutOfDate, Refusal
from scenekeeper_rules.core.table import Game, Table

from ...store import archive, campaigns, hidden
from ...store.campaigns import CampaignRecord
from ...store.database import Database
from ..request import GameRegistry, Request
from ..views import table_for
from .unpacking import UnpackedCampaign

# How long a preview's button works, in seconds.
PREVIEW_LASTS = 3600
LAPSED = "That preview has been used, cancelled or left for over an hour. Send the file again."


def require_keeper(table: Table, deed: str) -> None:
    """Refuses all but a GM or, where there is none, someone with Manage Server."""
    if table.campaign.gms or not table.actor.manages_server:
        table.require_gm(deed)


def holds_play(table: Table) -> bool:
    """Whether anything would be lost with it: something made or set up, a roll or a note."""
    told = (event for action in range(1, table.campaign.action + 1) for event in table.source.events(action))
    return table.campaign.next_id > 1 or any(event.dice or event.matters() for event in told)


def importable_games(table: Table, house: GameRegistry) -> list[Game[Any]]:
    """The games whose files can replace this campaign: its own, or any if nobody has set it up."""
    require_keeper(table, "import a campaign")
    return [table.game] if table.campaign.gms or table.campaign.next_id > 1 else list(house.games.values())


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


def switch(connection: Connection, request: Request, staged: int, last_action: int) -> CampaignRecord:
    """`request.campaign` and `last_action` are those of the campaign that the GM agreed to lose."""
    guild = request.place.guild
    campaigns.lock_guild(connection, guild)
    record = campaigns.get(connection, staged) if hidden.hold(connection, guild, staged) else None
    if record is None:
        raise OutOfDate(LAPSED)
    old = _as_agreed(connection, request, last_action, "import a campaign")
    place_id = campaigns.place_of(connection, old.campaign.id) or guild
    hidden.discard(connection, old.campaign.id)
    gms = old.campaign.gms or (request.actor.user,)
    hidden.switch_on(connection, guild, place_id, staged, gms)
    return replace(record, campaign=replace(record.campaign, gms=gms))


def delete(connection: Connection, request: Request, last_action: int) -> str:
    """Returns the campaign's name."""
    campaigns.lock_guild(connection, request.place.guild)
    old = _as_agreed(connection, request, last_action, "delete a campaign")
    hidden.discard(connection, old.campaign.id)
    return old.campaign.name


def abandon(connection: Connection, guild: int, staged: int) -> None:
    if not hidden.hold(connection, guild, staged):
        raise OutOfDate(LAPSED)
    hidden.discard(connection, staged)


async def erase(database: Database, campaign_id: int) -> None:
    """Deletes a discarded campaign's rows, a few at a time."""
    while await database.write(lambda connection: hidden.erase_some(connection, campaign_id)):
        pass


def _as_agreed(connection: Connection, request: Request, last_action: int, deed: str) -> Table:
    locked = campaigns.lock(connection, request.place)
    table = table_for(connection, request)
    require_keeper(table, deed)
    if table.campaign.id != request.campaign:
        raise OutOfDate("The campaign here is not the one that you were shown, so nothing was changed.")
    if locked and locked.campaign.action != last_action + 1:
        raise Refusal("Someone has played since that preview, so nothing was changed. Give the command again.")
    return table
