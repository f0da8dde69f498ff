"""Removing what is no longer needed: lapsed previews, unused pictures, and the data of servers that removed the bot."""

from collections.abc import Callable, Set

from sqlalchemy import Connection

from ...store import deletions, departures, hidden, uploads
from ...store.database import Database
from .. import pictures
from .switching import erase

GRACE = 30 * 24 * 3600


async def sweep(database: Database, present: Set[int], is_ours: Callable[[int], bool], now: int) -> None:
    """Erases what has lapsed in this shard's guilds. `present` has all that the bot is in, outage or not."""
    stored, noted = await database.read(lambda c: (departures.guilds_with_data(c), departures.noted(c)))
    gone = set(filter(is_ours, (stored | noted.keys()) - present))

    def judge(connection: Connection) -> list[tuple[int, int]]:
        departures.cancel(connection, noted.keys() & present)
        departures.note(connection, gone - noted.keys(), now)
        for guild in gone:
            if noted.get(guild, now) <= now - GRACE:
                departures.discard_guild(connection, guild, now - GRACE)
        uploads.drop_expired(connection, now)
        deletions.drop_expired(connection, now)
        return hidden.discard_expired(connection, now)

    for campaign_id, guild in await database.write(judge):
        if is_ours(guild):
            await erase(database, campaign_id)
    await pictures.sweep(database, is_ours, now)
