"""Transactions on PostgreSQL, which outlive a restart of the server and give up on a link that stalls."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, TypeVar

from sqlalchemy import URL, Connection, event
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from .address import read_address
from .errors import CannotOpen, InDoubt, Unavailable, cause_of
from .pooling import Connector

T = TypeVar("T")
_CONNECTIONS = 10
# The seconds allowed for connecting, or for getting a lock.
_PATIENCE = 5
# The seconds without an answer after which the link counts as stalled. A wait for a lock ends sooner.
SILENCE = 7.0
# The seconds after which the server ends a transaction that we gave up on, and so frees its campaign.
_ABANDONED = 30


class Postgres:
    """A pool of connections to one server. If `patient`, it waits for an answer however long that takes."""

    def __init__(self, url: URL, patient: bool = False) -> None:
        address, settings = read_address(url), {"lock_timeout": f"{_PATIENCE}s"}
        if not patient:
            settings["idle_in_transaction_session_timeout"] = f"{_ABANDONED}s"
        try:
            self._engine = create_async_engine(
                address.url,
                pool_size=_CONNECTIONS,
                max_overflow=0,
                hide_parameters=True,
                connect_args={"timeout": _PATIENCE} | address.arguments,
            )
        except ImportError:
            raise CannotOpen("PostgreSQL needs its driver: install Scenekeeper with the postgres extra.") from None
        except (ArgumentError, ValueError):
            raise CannotOpen("The database's address has a host, port or number that cannot be read.") from None
        self._connector = Connector(address, settings)
        event.listen(self._engine.sync_engine, "do_connect", self._connector.connect)
        event.listen(self._engine.sync_engine, "before_cursor_execute", _note_progress)
        self._consistent = self._engine.execution_options(isolation_level="REPEATABLE READ")
        self._autocommitting = self._engine.execution_options(isolation_level="AUTOCOMMIT")
        self._silence = None if patient else SILENCE
        # The pool lets a newcomer take the connection that it has woken another for, so under load some would starve.
        self._turns = asyncio.Semaphore(_CONNECTIONS)

    async def write(self, work: Callable[[Connection], T]) -> T:
        return await _Transaction(self._engine, self._turns, self._begun(work), commits=True).run(self._silence)

    async def write_patiently(self, work: Callable[[Connection], T]) -> T:
        """As `write`, for work whose statements may rightly take minutes."""
        return await _Transaction(self._engine, self._turns, self._begun(work), commits=True).run(None)

    async def read(self, work: Callable[[Connection], T]) -> T:
        return await _Transaction(self._consistent, self._turns, self._begun(work), commits=False).run(self._silence)

    async def without_transaction(self, work: Callable[[Connection], T]) -> T:
        """Commits each statement by itself, except behind a pooler, where only a transaction keeps its settings."""
        if self._connector.may_be_pooled:
            return await self.write(work)
        return await _Transaction(self._autocommitting, self._turns, work, commits=False).run(self._silence)

    async def close(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._engine.dispose(), _PATIENCE)

    def _begun(self, work: Callable[[Connection], T]) -> Callable[[Connection], T]:
        """The work, after whatever a transaction needs first."""

        def whole(connection: Connection) -> T:
            self._connector.begin(connection)
            return work(connection)

        return whole


def _note_progress(connection: Connection, *_: object) -> None:
    if transaction := connection.info.get(_Transaction):
        transaction.asked_at = time.monotonic()


class _Transaction(Generic[T]):
    """One piece of work, in a task of its own so that its caller can leave it.

    Merely cancelling it would not do: the driver would ask the server to stop, and wait for that answer too.
    """

    def __init__(
        self, engine: AsyncEngine, turns: asyncio.Semaphore, work: Callable[[Connection], T], *, commits: bool
    ) -> None:
        self._engine, self._turns, self._work, self._commits = engine, turns, work, commits
        # When it began to wait for a connection, or sent its latest statement.
        self.asked_at = time.monotonic()
        self._driver: Any = None
        self._committing = self._abandoned = False

    async def run(self, silence: float | None) -> T:
        """Returns the work's result, unless the server leaves it unanswered for `silence` seconds."""
        task = asyncio.create_task(self._on_a_live_connection())
        try:
            while not task.done():
                left = None if silence is None else self.asked_at + silence - time.monotonic()
                if left is not None and left <= 0:
                    raise (InDoubt if self._committing else Unavailable)(f"no answer for {silence:g} s")
                await asyncio.wait([task], timeout=left)
        except BaseException:
            self._abandon(task)
            raise
        return task.result()

    def _abandon(self, task: asyncio.Task[T]) -> None:
        self._abandoned = True
        task.add_done_callback(lambda _: task.cancelled() or task.exception())
        if self._driver:
            # The pool takes this for a lost connection, and so renews the others, which may be as dead.
            self._driver.terminate()
        else:
            task.cancel()

    async def _on_a_live_connection(self) -> T:
        """Tries twice. After a restart the pool holds dead connections, and finding one renews them all."""
        try:
            return await self._attempt()
        except DBAPIError as error:
            if self._abandoned or not error.connection_invalidated:
                raise
        return await self._attempt()

    async def _attempt(self) -> T:
        try:
            async with self._turns, self._engine.connect() as connection:
                return await connection.run_sync(self._transact)
        finally:
            self._driver = None

    def _transact(self, connection: Connection) -> T:
        if self._abandoned:
            raise Unavailable("nobody waits for it any longer")
        self._driver, info = connection.connection.driver_connection, connection.info
        info[_Transaction] = self
        try:
            result = self._work(connection)
        finally:
            info.pop(_Transaction, None)
        self.asked_at = time.monotonic()
        if self._commits:
            self._commit(connection)
        return result

    def _commit(self, connection: Connection) -> None:
        self._committing = True
        try:
            connection.commit()
        except (DBAPIError, OSError) as error:
            if connection.invalidated or isinstance(error, OSError):
                raise InDoubt(cause_of(error)) from error
            raise
