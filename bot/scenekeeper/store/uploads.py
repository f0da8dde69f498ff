"""Character and pack files that wait for their sender to confirm a preview."""

from sqlalchemy import Connection, delete, insert, select

from .tables import uploads

_WAITING_FOR_A_USER = 10


def keep(connection: Connection, upload: int, guild: int, user: int, data: bytes, expires: int) -> None:
    theirs = uploads.c.user_id == user
    newest = select(uploads.c.id).where(theirs, uploads.c.id != upload).order_by(uploads.c.id.desc())
    connection.execute(delete(uploads).where(theirs, uploads.c.id.not_in(newest.limit(_WAITING_FOR_A_USER - 1))))
    connection.execute(insert(uploads).values(id=upload, guild_id=guild, user_id=user, data=data, expires=expires))


def fetch(connection: Connection, upload: int, user: int) -> bytes | None:
    data: bytes | None = connection.scalar(
        select(uploads.c.data).where(uploads.c.id == upload, uploads.c.user_id == user)
    )
    return data


def drop(connection: Connection, upload: int, user: int) -> bool:
    """Deletes an upload, and returns False if it was already gone."""
    return bool(connection.execute(delete(uploads).where(uploads.c.id == upload, uploads.c.user_id == user)).rowcount)


def drop_expired(connection: Connection, now: int) -> None:
    connection.execute(delete(uploads).where(uploads.c.expires <= now))
