"""A campaign's dice seeds: the one in use, and those that are spent."""

from sqlalchemy import Connection, insert, select, update

from scenekeeper_rules.files.seeds import Seed, seed_hash

from .campaigns import CampaignRecord
from .tables import campaigns, seeds


def history(connection: Connection, record: CampaignRecord) -> tuple[Seed, ...]:
    """A seed for every action so far. Of the one in use, only the hash."""
    rows = connection.execute(select(seeds).where(seeds.c.campaign_id == record.campaign.id).order_by("last_action"))
    spent = tuple(Seed(last_action=row.last_action, hash=row.hash, seed=row.seed) for row in rows)
    if record.campaign.action == (spent[-1].last_action if spent else 0):
        return spent
    return (*spent, Seed(last_action=record.campaign.action, hash=seed_hash(record.seed)))


def succeed(connection: Connection, campaign: int, spent: Seed, successor: bytes) -> None:
    connection.execute(insert(seeds).values(campaign_id=campaign, **spent.model_dump()))
    put(connection, campaign, successor)


def put(connection: Connection, campaign: int, seed: bytes) -> None:
    """Sets the seed in use. Unless no die came from the one that it replaces, use `succeed`."""
    connection.execute(update(campaigns).where(campaigns.c.id == campaign).values(seed=seed.hex()))
