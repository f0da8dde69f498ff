"""Processes for heavy work, so that it delays nobody's roll. They start when first needed."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

T = TypeVar("T")
_WORKERS = 2


def prepare_worker() -> None:
    """A worker gives way to the bot, and leaves Ctrl+C to it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_end_with_the_bot, daemon=True).start()


def _end_with_the_bot() -> None:
    """A bot that is killed has no chance to end its workers."""
    if bot := multiprocessing.parent_process():
        bot.join()
        os._exit(0)


class Workers:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._long_turn = asyncio.Lock()

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        """`work` is a module's own function, and its arguments and result can be pickled."""
        self._pool = self._pool or ProcessPoolExecutor(_WORKERS, multiprocessing.get_context("spawn"), prepare_worker)
        try:
            return await asyncio.get_running_loop().run_in_executor(self._pool, work, *arguments)
        except BrokenProcessPool:
            self.close()
            raise

    async def run_long(self, work: Callable[..., T], *arguments: object) -> T:
        """As `run`, for work that may take many seconds. It goes one at a time, which leaves a worker free."""
        async with self._long_turn:
            return await self.run(work, *arguments)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None
