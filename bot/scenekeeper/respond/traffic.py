"""Who is being served and who waits, so that one user's flood slows nobody else, and stopping cuts nobody off."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Literal
from weakref import WeakValueDictionary

from scenekeeper_rules.core.refusal import Refusal

Lane = Literal["playing", "turning away", "deferring"]
BURST = 300
PER_SECOND = 5
# A user's further interactions queue behind their own, rather than in front of other people's.
_AT_ONCE = 4


class RateLimit:
    """A token bucket for each user, kept as the time at which it will be full again."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._full_at: OrderedDict[int, float] = OrderedDict()

    def allows(self, user: int) -> bool:
        now = self._clock()
        while self._full_at and next(iter(self._full_at.values())) <= now:
            self._full_at.popitem(last=False)
        full_at = max(now, self._full_at.get(user, now)) + 1 / PER_SECOND
        if round((full_at - now) * PER_SECOND) > BURST:
            return False
        self._full_at[user] = full_at
        self._full_at.move_to_end(user)
        return True


class Traffic:
    """The interactions in flight, with each user's rate limit and queues."""

    def __init__(self) -> None:
        self.in_flight: set[int] = set()
        self.keystrokes = RateLimit()
        # Told each finished interaction's kind, outcome and seconds.
        self.observe: Callable[[str, str, float], None] = lambda *_: None
        self._actions = RateLimit()
        self._turns: WeakValueDictionary[tuple[int, Lane], asyncio.Semaphore] = WeakValueDictionary()
        self._idle = asyncio.Event()
        self._stopping = False

    @contextmanager
    def serving(self, interaction: int) -> Iterator[None]:
        self.in_flight.add(interaction)
        self._idle.clear()
        try:
            yield
        finally:
            self.in_flight.remove(interaction)
            if not self.in_flight:
                self._idle.set()

    def objection(self, user: int) -> Refusal | None:
        """Why this user's interaction is turned away, if it is. Asking counts one against their limit."""
        if self._stopping:
            return Refusal("The bot is restarting, so nothing was changed. Try again in a moment.")
        if not self._actions.allows(user):
            return Refusal(
                f"That is too fast, so nothing was changed. The limit is {BURST} actions at once, and then "
                f"{PER_SECOND} a second."
            )
        return None

    def turn(self, user: int, lane: Lane) -> asyncio.Semaphore:
        """What to hold while answering this user. Refusals and defers must be quick, so they have their own queues."""
        return self._turns.setdefault((user, lane), asyncio.Semaphore(_AT_ONCE))

    async def drain(self, patience: float) -> None:
        """Turns newcomers away, and waits for those who are being served."""
        self._stopping = True
        if self.in_flight:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._idle.wait(), patience)
