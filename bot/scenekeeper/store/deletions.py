"""Who has lately deleted a campaign, and where it was played. Each row lets its user import one campaign."""

from sqlalchemy import Connection, delete, insert, select

from .tables import deletions


def note(connection: Connection, guild: int, user: int, place_id: int, expires: int) -> None:
    drop(connection, guild, user, place_id)
    connection.execute(insert(deletions).values(guild_id=guild, user_id=user, place_id=place_id, expires=expires))


def places(connection: Connection, guild: int, user: int, now: int) -> list[int]:
    """Where the campaigns that this user may still restore were played, the earliest deleted first."""
    theirs = deletions.c.guild_id == guild, deletions.c.user_id == user, deletions.c.expires > now
    return list(connection.scalars(select(deletions.c.place_id).where(*theirs).order_by(deletions.c.expires)))


def drop(connection: Connection, guild: int, user: int, place_id: int) -> None:
    row = deletions.c.guild_id == guild, deletions.c.user_id == user, deletions.c.place_id == place_id
    connection.execute(delete(deletions).where(*row))


def drop_expired(connection: Connection, now: int) -> None:
    connection.execute(delete(deletions).where(deletions.c.expires <= now))
