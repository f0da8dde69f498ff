"""Looking at a campaign as one user may see it."""

from sqlalchemy import Connection

from scenekeeper_rules.core.memory import MemoryCampaign
from scenekeeper_rules.core.table import Table

from ..store import campaigns
from ..store.campaigns import CampaignRecord
from ..store.source import StoredSource
from .request import Request


def table_for(connection: Connection, request: Request) -> Table:
    """A read-only table, good for as long as the connection."""
    record = campaigns.find(connection, request.place)
    if record is None:
        return empty_table(request)
    source = StoredSource(connection, record.campaign)
    return Table(request.game_of(record), source, record.campaign, request.place.channel, request.actor)


def empty_table(request: Request) -> Table:
    """The default campaign before anyone has played in it."""
    unplayed = MemoryCampaign(request.house.default)
    request.game_of(CampaignRecord(unplayed.campaign, unplayed.game.key, b""))
    return unplayed.view(request.actor, request.place.channel)
