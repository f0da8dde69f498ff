"""Transactions on PostgreSQL, which outlive a restart of the server."""

from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import URL, Connection
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from .errors import CannotOpen, InDoubt, cause_of

T = TypeVar("T")
_CONNECTIONS = 10
_PATIENCE = 5


class Postgres:
    def __init__(self, url: URL) -> None:
        # Hosts hand out addresses with libpq's name for this option.
        if mode := url.query.get("sslmode"):
            url = url.difference_update_query(["sslmode"]).update_query_dict({"ssl": str(mode)})
        settings = {"application_name": "scenekeeper", "lock_timeout": f"{_PATIENCE}s"}
        try:
            self._engine = create_async_engine(
                url,
                pool_size=_CONNECTIONS,
                max_overflow=0,
                hide_parameters=True,
                connect_args={"timeout": _PATIENCE, "server_settings": settings},
            )
        except ImportError:
            raise CannotOpen("PostgreSQL needs its driver: install Scenekeeper with the postgres extra.") from None
        self._consistent = self._engine.execution_options(isolation_level="REPEATABLE READ")

    async def write(self, work: Callable[[Connection], T]) -> T:
        return await _on_a_live_connection(self._engine, lambda connection: _committed(connection, work))

    async def read(self, work: Callable[[Connection], T]) -> T:
        return await _on_a_live_connection(self._consistent, work)

    async def close(self) -> None:
        await self._engine.dispose()


def _committed(connection: Connection, work: Callable[[Connection], T]) -> T:
    result = work(connection)
    try:
        connection.commit()
    except (DBAPIError, OSError) as error:
        if connection.invalidated or isinstance(error, OSError):
            raise InDoubt(cause_of(error)) from error
        raise
    return result


async def _on_a_live_connection(engine: AsyncEngine, work: Callable[[Connection], T]) -> T:
    """After a restart the pool holds dead connections. Finding one renews them all, so a second try is enough."""
    try:
        async with engine.connect() as connection:
            return await connection.run_sync(work)
    except DBAPIError as error:
        if not error.connection_invalidated:
            raise
    async with engine.connect() as connection:
        return await connection.run_sync(work)
