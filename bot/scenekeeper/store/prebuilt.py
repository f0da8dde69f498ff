"""The statements that every roll runs. SQLAlchemy's work around one costs more than SQLite's running it."""

import sqlite3
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from sqlalchemy import Connection, Delete, Insert, Select, TextClause, Update
from sqlalchemy.dialects import sqlite
from sqlalchemy.util import await_only

Values = Mapping[str, Any]


def on_sqlite(connection: Connection, sql: str, values: Values | tuple[()] = ()) -> Sequence[Any]:
    """Runs SQL straight on the driver, which for aiosqlite is one trip to its thread rather than four."""
    driver: Any = connection.connection.driver_connection
    if isinstance(driver, sqlite3.Connection):
        return driver.execute(sql, values).fetchall()
    rows: Sequence[Any] = await_only(driver.execute_fetchall(sql, values))
    return rows


class PrebuiltStatement:
    """A statement that is compiled once for SQLite, and run as usual on PostgreSQL.

    Its rows are tuples, and a boolean may be 0 or 1.
    """

    def __init__(self, statement: Select[*tuple[Any, ...]] | Insert | Update | Delete | TextClause) -> None:
        self._statement = statement

    def run(self, connection: Connection, values: Values) -> Sequence[Any]:
        if connection.dialect.name == "sqlite":
            sql, constants = self._compiled
            return on_sqlite(connection, sql, {**constants, **values})
        result = connection.execute(self._statement, values)
        return result.all() if result.returns_rows else []

    def run_each(self, connection: Connection, many: Sequence[Values]) -> None:
        if connection.dialect.name == "sqlite":
            for values in many:
                self.run(connection, values)
        elif many:
            connection.execute(self._statement, many)

    @cached_property
    def _compiled(self) -> tuple[str, Values]:
        compiled = self._statement.compile(dialect=sqlite.dialect(paramstyle="named"))
        return str(compiled), {name: bind.value for bind, name in compiled.bind_names.items() if not bind.required}
