"""The guilds that have removed the bot, and when."""

from collections.abc import Iterable

from sqlalchemy import Connection, delete, select, text, union

from . import hidden
from .tables import actions, campaigns, deletions, departures, stashes, uploads

_NOTE = text("INSERT INTO departure (guild_id, at) VALUES (:guild, :at) ON CONFLICT DO NOTHING")


def guilds_with_data(connection: Connection) -> set[int]:
    return set(connection.scalars(union(select(campaigns.c.guild_id), select(stashes.c.guild_id)))) - {0}


def noted(connection: Connection) -> dict[int, int]:
    return {row.guild_id: row.at for row in connection.execute(select(departures))}


def note(connection: Connection, guilds: Iterable[int], at: int) -> None:
    """Records that these guilds have removed the bot. An earlier record stands."""
    for guild in guilds:
        connection.execute(_NOTE, {"guild": guild, "at": at})


def cancel(connection: Connection, guilds: Iterable[int]) -> None:
    for guild in guilds:
        connection.execute(delete(departures).where(departures.c.guild_id == guild))


def discard_guild(connection: Connection, guild: int, gone_since: int) -> None:
    """Discards all of a guild's data, unless the bot has been back or anyone has played there since that time."""
    due = delete(departures).where(departures.c.guild_id == guild, departures.c.at <= gone_since)
    if not connection.execute(due).rowcount:
        return
    own = connection.scalars(select(campaigns.c.id).where(campaigns.c.guild_id == guild)).all()
    # A server can have the commands without having the bot as a member. An imported action's id is negative.
    played = actions.c.campaign_id.in_(own), actions.c.interaction_id > 0, actions.c.at > gone_since
    if connection.scalar(select(actions.c.number).where(*played).limit(1)):
        return
    for campaign in own:
        hidden.discard(connection, campaign)
    for table in (stashes, uploads, deletions):
        connection.execute(delete(table).where(table.c.guild_id == guild))
