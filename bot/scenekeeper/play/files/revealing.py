"""Publishing a campaign's dice seed, and starting a new one."""

import secrets

from sqlalchemy import Connection

from scenekeeper_rules.core.table import Table
from scenekeeper_rules.files.seeds import reveal, seed_hash

from ...store import campaigns, seeds
from ..actions import perform
from ..request import PlayedAction, Request


def hash_in_use(connection: Connection, campaign_id: int) -> str:
    """The hash of the campaign's present seed. It is empty until the first action."""
    record = campaigns.get(connection, campaign_id)
    return seed_hash(record.seed) if record else ""


def reveal_seed(connection: Connection, request: Request, agreed: str) -> PlayedAction:
    def move(table: Table) -> None:
        record, successor = campaigns.get(connection, table.campaign.id), secrets.token_bytes(32)
        assert record, "the write path holds its lock"
        seeds.succeed(connection, table.campaign.id, reveal(table, record.seed, successor, agreed), successor)

    return perform(connection, request, move)
