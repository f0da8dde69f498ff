"""Keeping a picture within its campaign's quota, and sweeping away those that nothing refers to."""

import time
from collections.abc import Callable, Sequence
from functools import partial

from sqlalchemy import Connection

from scenekeeper_rules.core.pictures import CAMPAIGN_QUOTA, PLAYER_QUOTA
from scenekeeper_rules.core.refusal import Refusal

from ..store import campaigns, pictures
from ..store.database import Database
from ..store.pictures import Listed
from .actions import ensure_campaign
from .request import Request

# A picture is stored before the action that uses it, and a preview may wait between the two.
UNUSED_LASTS = 3600


def keep(connection: Connection, request: Request, data: bytes) -> str:
    """Stores a picture that has been scaled, as the user's in the campaign played here, and returns its key."""
    record = campaigns.find(connection, request.place) or ensure_campaign(connection, request.house, request.place)
    request.game_of(record)
    campaign, user, now = record.campaign, request.actor.user, int(time.time())
    campaigns.hold(connection, campaign.id)
    key = pictures.keep(connection, campaign.id, user, data, now)
    stored, player = pictures.listed(connection, campaign.id), None if user in campaign.gms else user
    if _objection(stored, player):
        # What has been taken off a page makes room at once, though undo may keep it for a while yet.
        used = pictures.in_use(connection, campaign.id)
        counted = [picture for picture in stored if picture.key in used or picture.at > now - UNUSED_LASTS]
        if key not in used and (objection := _objection(counted, player)):
            raise Refusal(f"{objection} Take a picture off a page or a sheet first. One counts for an hour at least.")
    return key


def _objection(stored: Sequence[Listed], player: int | None) -> str | None:
    if not CAMPAIGN_QUOTA.holds([picture.size for picture in stored]):
        return f"A campaign keeps {CAMPAIGN_QUOTA} of them, and this one is full."
    if not PLAYER_QUOTA.holds([picture.size for picture in stored if picture.user == player]):
        return f"A player keeps {PLAYER_QUOTA} of them in a campaign, and yours are full."
    return None


async def sweep(database: Database, is_ours: Callable[[int], bool], now: int) -> None:
    """Deletes the pictures that no page, character or undo refers to, in this shard's guilds."""
    for campaign, guild in await database.read(pictures.campaigns_with_any):
        if is_ours(guild):
            for key in await database.read(partial(_unused, campaign=campaign)):
                await database.write(partial(pictures.drop, campaign=campaign, key=key, before=now - UNUSED_LASTS))


def _unused(connection: Connection, campaign: int) -> set[str]:
    unused = {picture.key for picture in pictures.listed(connection, campaign)} - pictures.in_use(connection, campaign)
    return unused and unused - pictures.in_undo(connection, campaign)
