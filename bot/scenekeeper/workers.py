"""Processes for heavy work, so that it delays nobody's roll. They start when first needed."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, partial
from multiprocessing.process import BaseProcess
from typing import TypeVar
from weakref import WeakValueDictionary

from scenekeeper_rules.core.refusal import Refusal

from .garbage import collect_seldom

log = logging.getLogger(__name__)

T = TypeVar("T")
_WORKERS = 3
# At 10, a worker would get a tenth of a busy core. At this, it gets a quarter.
_NICENESS = 5
_server: ContextVar[int] = ContextVar("server", default=0)


@contextmanager
def working_for(server: int) -> Iterator[None]:
    """Counts all work that is asked for within as this server's, so that servers take turns."""
    token = _server.set(server)
    try:
        yield
    finally:
        _server.reset(token)


class Workers:
    """The worker processes, and the queues for them.

    A server has one short and one long job in the common queue at a time, so its others wait behind its own.
    Each limit is the seconds from asking to the answer, after which the job is stopped with a `Refusal`.
    """

    def __init__(self, limit: float = 30, long_limit: float = 300) -> None:
        self.limit, self.long_limit = limit, long_limit
        self._places = asyncio.Semaphore(_WORKERS)
        self._long_places = asyncio.Semaphore(_WORKERS - 1)
        self._turns: WeakValueDictionary[tuple[int, bool], asyncio.Lock] = WeakValueDictionary()
        self._all = [_Worker() for _ in range(_WORKERS)]
        # The last to finish is the next to be used, so a quiet bot starts only one.
        self._idle = list(self._all)

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        """Runs a module's own function, whose arguments and result can be pickled. It may be run twice."""
        with _refusing_if_late(self.limit) as deadline:
            async with deadline, self._turn(long=False):
                return await self._in_a_worker(partial(work, *arguments))

    async def run_long(self, work: Callable[..., T], *arguments: object) -> T:
        """As `run`, for work that may take many seconds. It always leaves a worker free for short work."""
        with _refusing_if_late(self.long_limit) as deadline:
            async with deadline, self._turn(long=True), self._long_places:
                return await self._in_a_worker(partial(work, *arguments))

    def close(self) -> None:
        for worker in self._all:
            worker.close()

    def _turn(self, *, long: bool) -> asyncio.Lock:
        return self._turns.setdefault((_server.get(), long), asyncio.Lock())

    async def _in_a_worker(self, job: Callable[[], T]) -> T:
        async with self._places:
            worker = self._idle.pop()
            try:
                return await worker.run(job)
            except BrokenProcessPool:
                log.warning("A worker had died, so its job goes to a new one")
                return await worker.run(job)
            finally:
                self._idle.append(worker)


@contextmanager
def _refusing_if_late(seconds: float) -> Iterator[asyncio.Timeout]:
    deadline = asyncio.timeout(seconds)
    try:
        yield deadline
    except TimeoutError:
        if not deadline.expired():
            raise
        log.warning("A job for the workers was stopped at its limit of %g s", seconds)
        raise Refusal(
            f"That was not finished after {seconds:g} seconds, so it was stopped. The bot may be busy: try again in a "
            "few minutes."
        ) from None


class _Worker:
    """One process, in a pool of its own so that its death costs no other job. The next job starts it anew."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._processes: set[BaseProcess] = set()

    async def run(self, job: Callable[[], T]) -> T:
        try:
            return await asyncio.wrap_future((self._pool or self._start()).submit(_giving_way, job))
        except (BrokenProcessPool, asyncio.CancelledError):
            # Nobody waits for the job any longer, and only ending its process stops it.
            for process in self._processes:
                process.kill()
            self.close()
            raise

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False)
        self._pool, self._processes = None, set()

    def _start(self) -> ProcessPoolExecutor:
        self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), prepare_worker)
        # A pool does not say which process is its own, but starts it for its first job.
        others = set(multiprocessing.active_children())
        self._pool.submit(os.getpid)
        self._processes = set(multiprocessing.active_children()) - others
        return self._pool


def prepare_worker() -> None:
    """Makes a new worker leave Ctrl+C to the bot, and end with it."""
    collect_seldom()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_bot, daemon=True).start()


def _end_with_the_bot() -> None:
    """Exits once the bot is gone, since a bot that is killed has no chance to end its workers."""
    if bot := multiprocessing.parent_process():
        bot.join()
        os._exit(0)


def _giving_way(job: Callable[[], T]) -> T:
    """Runs a job at a lower priority. Unpickling the first has by now done most imports, at the bot's own."""
    _lower_priority()
    return job()


@cache
def _lower_priority() -> None:
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
