"""Connecting to PostgreSQL, straight or through a pooler such as PgBouncer.

In transaction mode a pooler gives each transaction whichever session is free. So behind one, nothing may outlast a
transaction: no prepared statement, and no setting.
"""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, Dialect, func, select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.util import await_only

from .address import Address
from .errors import Unavailable, cause_of

_NOTHING_PREPARED = {"statement_cache_size": 0, "prepared_statement_cache_size": 0}


class Connector:
    """Makes an engine's connections, and gives them their settings. The first finds out if there is a pooler."""

    def __init__(self, address: Address, settings: Mapping[str, str]) -> None:
        self._greeting, self._settings = address.greeting, {**settings, **address.settings}
        # None until it is known.
        self._pooled: bool | None = address.pooled or None

    @property
    def may_be_pooled(self) -> bool:
        return self._pooled is not False

    def connect(self, dialect: Dialect, _: object, positional: list[Any], named: dict[str, Any]) -> Any:
        """SQLAlchemy's `do_connect` event. Whatever keeps it from connecting is raised as `Unavailable`."""
        try:
            if self._pooled is not False:
                cautious = named | _NOTHING_PREPARED | {"server_settings": self._greeting}
                connection: Any = dialect.connect(*positional, **cautious)
                self._pooled = self._pooled or await_only(_is_pooled(connection.driver_connection))
                if self._pooled:
                    return connection
                connection.close()
            return dialect.connect(*positional, **named, server_settings=self._greeting | self._settings)
        except Exception as error:
            raise Unavailable(cause_of(error)) from error

    def begin(self, connection: Connection) -> None:
        """Behind a pooler, makes the settings for this one transaction."""
        if not self._pooled:
            return
        try:
            connection.execute(select(*(func.set_config(name, value, True) for name, value in self._settings.items())))
        except DBAPIError as error:
            if error.connection_invalidated:
                raise
            raise Unavailable(cause_of(error)) from error


async def _is_pooled(driver: Any) -> bool:
    """Whether a pooler answered. It makes up the process id that it greets with, having no one session to name."""
    try:
        status: str = await driver.execute(f"SELECT WHERE pg_backend_pid() = {driver.get_server_pid():d}")
    except BaseException:
        driver.terminate()
        raise
    return status != "SELECT 1"
