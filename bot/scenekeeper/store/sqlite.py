"""Transactions on SQLite. One thread writes, first come first served, and commits together what queued together."""

import asyncio
import sqlite3
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, Engine, StaticPool, create_engine, event
from sqlalchemy.exc import OperationalError
from sqlalchemy.ext.asyncio import create_async_engine

from .prebuilt import on_sqlite

T = TypeVar("T")
_Work = Callable[[Connection], Any]
# What a piece of work returned, or else what it raised.
_Result = tuple[Any, Exception | None]
_BATCH = 32
_READERS = 4
_PRAGMAS = (
    "busy_timeout = 5000",
    "journal_mode = WAL",
    "synchronous = FULL",
    "foreign_keys = ON",
    "secure_delete = ON",
)


def _prepare(engine: Engine, begin: str, cache_kb: int) -> None:
    """Sets the pragmas, and takes BEGIN away from the driver, which would put it off until the first write."""

    @event.listens_for(engine, "connect")
    def set_pragmas(driver: Any, _: object) -> None:
        driver.isolation_level = None
        cursor = driver.cursor()
        for pragma in (*_PRAGMAS, f"cache_size = -{cache_kb}"):
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    @event.listens_for(engine, "begin")
    def start(connection: Connection) -> None:
        on_sqlite(connection, begin)


class Sqlite:
    """The connections to one SQLite file: a writer with its queue, and a few readers."""

    def __init__(self, file: Path) -> None:
        url = URL.create("sqlite", database=str(file))
        self._engine = create_engine(url, poolclass=StaticPool, hide_parameters=True)
        _prepare(self._engine, begin="BEGIN IMMEDIATE", cache_kb=2000)
        self._readers = create_async_engine(
            url.set(drivername="sqlite+aiosqlite"), pool_size=_READERS, max_overflow=0, hide_parameters=True
        )
        # Every commit empties a reader's cache, so a larger one would only hold memory.
        _prepare(self._readers.sync_engine, begin="BEGIN", cache_kb=250)
        self._thread = ThreadPoolExecutor(1, "writer")
        self._queue: deque[tuple[_Work, asyncio.Future[Any]]] = deque()
        self._draining: asyncio.Task[None] | None = None

    async def read(self, work: Callable[[Connection], T]) -> T:
        async with self._readers.connect() as connection:
            # Closing rolls it back. A commit would be one more trip to the driver's thread.
            await connection.begin()
            return await connection.run_sync(work)

    async def write(self, work: Callable[[Connection], T]) -> T:
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.append((work, done))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return await done

    async def alone(self, work: Callable[[Engine], T]) -> T:
        """Runs work that manages its own transactions, between two batches."""
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, self._engine)

    async def close(self) -> None:
        if self._draining and not self._draining.done():
            await self._draining
        await self._readers.dispose()
        await self.alone(Engine.dispose)
        self._thread.shutdown()

    async def _drain(self) -> None:
        while self._queue:
            batch = [self._queue.popleft() for _ in range(min(_BATCH, len(self._queue)))]
            results = await asyncio.get_running_loop().run_in_executor(
                self._thread, self._commit, [w for w, _ in batch]
            )
            for (_, done), (value, error) in zip(batch, results, strict=True):
                if done.cancelled():
                    continue
                if error:
                    done.set_exception(error)
                else:
                    done.set_result(value)

    def _commit(self, batch: list[_Work]) -> list[_Result]:
        try:
            with self._engine.begin() as connection:
                if len(batch) == 1:
                    return [(batch[0](connection), None)]
                return [_in_savepoint(connection, work) for work in batch]
        except Exception as error:
            return [(None, error)] * len(batch)


def _in_savepoint(connection: Connection, work: _Work) -> _Result:
    on_sqlite(connection, "SAVEPOINT work")
    result: _Result
    try:
        result = work(connection), None
    except (OperationalError, sqlite3.OperationalError):
        # After a full disk or an I/O error, SQLite may have rolled back the whole batch.
        raise
    except Exception as error:
        on_sqlite(connection, "ROLLBACK TO work")
        result = None, error
    on_sqlite(connection, "RELEASE work")
    return result
