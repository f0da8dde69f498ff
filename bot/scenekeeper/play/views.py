"""Looking at a campaign as one user may see it."""

from sqlalchemy import Connection

from scenekeeper_rules.core.audience import ONLOOKER
from scenekeeper_rules.core.dice import Dice
from scenekeeper_rules.core.memory import MemoryCampaign
from scenekeeper_rules.core.table import Table

from ..store import campaigns
from ..store.campaigns import CampaignRecord
from ..store.source import StoredSource, cached_source
from .places import with_places
from .request import Request


def table_for(connection: Connection, request: Request) -> Table:
    """A read-only table, good for as long as the connection."""
    record = campaigns.find(connection, request.place)
    if record is None:
        return empty_table(request)
    return open_table(connection, request, record, cached_source(connection, record))


def open_table(
    connection: Connection, request: Request, record: CampaignRecord, source: StoredSource, dice: Dice | None = None
) -> Table:
    """The table of this request's user, who like its onlookers is held to the places that they may read."""
    campaign, here = record.campaign, request.place.channel
    actor = with_places(connection, campaign.id, request.actor, here, request.channels)
    table = Table(request.game_of(record), source, campaign, here, actor, dice)
    table.onlooker = with_places(connection, campaign.id, ONLOOKER, here, request.channels)
    return table


def empty_table(request: Request) -> Table:
    """The default campaign before anyone has played in it."""
    unplayed = MemoryCampaign(request.house.default)
    request.game_of(CampaignRecord(unplayed.campaign, unplayed.game.key, b""))
    return unplayed.view(request.actor, request.place.channel)
