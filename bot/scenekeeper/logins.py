"""Keeping within Discord's two limits on logging in: how many shards at once, and how many times a day."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable

from discord import SessionStartLimits

from .store.database import Database
from .store.errors import Unavailable
from .store.logins import hold_turn

log = logging.getLogger(__name__)

# Discord takes one login in 5 seconds from each bucket of shards. The rest allows for delays on the way.
_TURN = 5.5
_ASK_AGAIN = 0.25
# A turn that is shared holds one of the database's connections, and play needs the others.
_SHARED_AT_ONCE = 4
# With fewer of the day's logins left than this, the bot is taken to be in a restart loop.
FEW_LOGINS = 200


def pause_before_start(limits: SessionStartLimits, shards: int) -> float:
    """The seconds to wait so that the logins that are left last until Discord renews them.

    Discord resets the token of a bot that runs out, which a supervisor that restarts it for ever would bring about.
    """
    if limits.remaining >= FEW_LOGINS:
        return 0
    return limits.reset_after / 1000 * shards / max(limits.remaining, shards)


class LoginTurns:
    """The turns in which shards log in. With a `shared` database, other processes take theirs among them."""

    def __init__(self, concurrency: int, shared: Database | None) -> None:
        self._concurrency, self._shared = concurrency, shared
        self._buckets: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._connections = asyncio.Semaphore(_SHARED_AT_ONCE)
        self._turns: set[asyncio.Task[None]] = set()

    async def wait(self, shard: int) -> None:
        """Returns when the shard may log in. Its turn runs on from then."""
        granted = asyncio.Event()
        turn = asyncio.create_task(self._take(shard % self._concurrency, granted.set))
        self._turns.add(turn)
        turn.add_done_callback(self._turns.discard)
        # A turn that breaks must not keep its shard out for good.
        turn.add_done_callback(lambda _: None if turn.cancelled() else granted.set())
        try:
            await granted.wait()
        except asyncio.CancelledError:
            turn.cancel()
            raise

    def close(self) -> None:
        for turn in self._turns:
            turn.cancel()

    async def _take(self, bucket: int, granted: Callable[[], object]) -> None:
        async with self._buckets[bucket]:
            if self._shared:
                try:
                    await self._take_shared(self._shared, bucket, granted)
                    return
                except Unavailable as error:
                    log.warning("Logging in without regard to other processes, as the database failed: %s", error)
            granted()
            await asyncio.sleep(_TURN)

    async def _take_shared(self, database: Database, bucket: int, granted: Callable[[], object]) -> None:
        async with self._connections:
            while not await database.read(lambda connection: hold_turn(connection, bucket, _TURN, granted)):
                await asyncio.sleep(_ASK_AGAIN)
