"""Spacing out requests that count against Discord's limit for a whole bot."""

import asyncio
import time

_BURST = 10


class RequestPacer:
    """A queue that lets so many requests through a second, after a small burst. At 0, nobody waits."""

    def __init__(self, per_second: float) -> None:
        self._gap = 1 / per_second if per_second else 0
        self._free_at = 0.0

    async def wait(self) -> None:
        now = time.monotonic()
        self._free_at = max(self._free_at, now - _BURST * self._gap) + self._gap
        if self._free_at > now:
            await asyncio.sleep(self._free_at - now)
