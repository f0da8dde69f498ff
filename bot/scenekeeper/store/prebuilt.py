"""The statements that every roll runs. SQLAlchemy's work around one costs more than the database's running it."""

import re
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from sqlalchemy import Connection, Delete, Insert, Select, TextClause, Update
from sqlalchemy.dialects import sqlite
from sqlalchemy.dialects.postgresql import asyncpg
from sqlalchemy.engine import Dialect
from sqlalchemy.util import await_only

Values = Mapping[str, Any]
# More rows than this go by themselves, so that joined statements stay short and come in few shapes.
_MOST_JOINED = 8


def on_sqlite(connection: Connection, sql: str, values: Values | Sequence[Any] = ()) -> Sequence[Any]:
    """Runs SQL straight on the driver, which for aiosqlite is one trip to its thread rather than four."""
    driver: Any = connection.connection.driver_connection
    if isinstance(driver, sqlite3.Connection):
        return driver.execute(sql, values).fetchall()
    rows: Sequence[Any] = await_only(driver.execute_fetchall(sql, values))
    return rows


class _Compiled(NamedTuple):
    """A statement's SQL, the names of its parameters in order, and the values of those that are constant."""

    sql: str
    names: Sequence[str]
    constants: Values

    def arguments(self, values: Values) -> tuple[Any, ...]:
        return tuple(map({**self.constants, **values}.__getitem__, self.names))


class PrebuiltStatement:
    """A statement that is compiled once for each database. Its rows are tuples, and a boolean may be 0 or 1."""

    def __init__(self, statement: Select[*tuple[Any, ...]] | Insert | Update | Delete | TextClause) -> None:
        self._statement = statement

    def run(self, connection: Connection, values: Values) -> Sequence[Any]:
        if connection.dialect.name == "sqlite":
            return on_sqlite(connection, self._for_sqlite.sql, self._for_sqlite.arguments(values))
        result = connection.exec_driver_sql(self.for_postgres.sql, self.for_postgres.arguments(values))
        return result.all() if result.returns_rows else []

    def run_each(self, connection: Connection, many: Sequence[Values]) -> None:
        """Writes each of these, at once or else at the end of `in_one_trip`."""
        if connection.dialect.name == "sqlite":
            for values in many:
                self.run(connection, values)
        elif (waiting := connection.info.get(in_one_trip)) is not None and len(many) <= _MOST_JOINED:
            waiting += ((self, values) for values in many)
        elif many:
            connection.exec_driver_sql(self.for_postgres.sql, [*map(self.for_postgres.arguments, many)])

    @cached_property
    def for_postgres(self) -> _Compiled:
        return self._compiled(asyncpg.dialect(paramstyle="numeric_dollar"))  # type: ignore[no-untyped-call]

    @cached_property
    def _for_sqlite(self) -> _Compiled:
        return self._compiled(sqlite.dialect(paramstyle="qmark"))

    def _compiled(self, dialect: Dialect) -> _Compiled:
        compiled = self._statement.compile(dialect=dialect)
        constants = {name: bind.value for bind, name in compiled.bind_names.items() if not bind.required}
        return _Compiled(str(compiled), compiled.positiontup or (), constants)


@contextmanager
def in_one_trip(connection: Connection) -> Iterator[None]:
    """On PostgreSQL, holds back what `run_each` is given, and sends it all as one statement.

    Its parts cannot see each other, so no two may write one row.
    """
    waiting: list[tuple[PrebuiltStatement, Values]] = []
    info = connection.info
    info[in_one_trip] = waiting
    try:
        yield
    finally:
        info.pop(in_one_trip, None)
    if waiting:
        arguments = (each for statement, values in waiting for each in statement.for_postgres.arguments(values))
        connection.exec_driver_sql(_joined(*(statement for statement, _ in waiting)), tuple(arguments))


@lru_cache(maxsize=200)
def _joined(*statements: PrebuiltStatement) -> str:
    parts, taken = [], 0
    for number, statement in enumerate(statements):
        sql, names, _ = statement.for_postgres
        parts.append(f"write_{number} AS ({_renumbered(sql, taken)})")
        taken += len(names)
    return f"WITH {', '.join(parts)} SELECT 1"


def _renumbered(sql: str, by: int) -> str:
    return re.sub(r"\$([0-9]+)", lambda parameter: f"${int(parameter[1]) + by}", sql)
