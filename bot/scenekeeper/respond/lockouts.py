"""The channels in which Discord has forbidden the bot to post or edit, though commands still arrive from them."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import discord

from .error_codes import MISSING_ACCESS, MISSING_PERMISSIONS

# In seconds. After so long, an action tries again even if Discord has not said that the bot was let in.
_PATIENCE = 600


@dataclass
class _Lockout:
    since: float
    told: bool


class Lockouts:
    """Where the bot's last request was forbidden, and whether anyone there has been told."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._by_channel: dict[int, _Lockout] = {}

    @contextmanager
    def watching(self, channel: int) -> Iterator[None]:
        """Notes whether a request through this channel is forbidden or goes through."""
        try:
            yield
        except discord.Forbidden as error:
            if error.code in (MISSING_ACCESS, MISSING_PERMISSIONS):
                earlier = self._by_channel.get(channel)
                self._by_channel[channel] = _Lockout(time.monotonic(), told=bool(earlier and earlier.told))
            raise
        self._by_channel.pop(channel, None)

    def bars(self, channel: int) -> bool:
        """Whether a request would be forbidden again. A private thread is cached once the bot is added to it."""
        lockout = self._by_channel.get(channel)
        recent = lockout is not None and time.monotonic() - lockout.since < _PATIENCE
        return recent and self._client.get_channel(channel) is None

    def take_news(self, channel: int) -> bool:
        """Whether the bot is still outside this thread and nobody has been told. It is true once for each lockout."""
        lockout = self._by_channel.get(channel)
        if lockout is None or lockout.told or self._client.get_channel(channel):
            return False
        lockout.told = True
        return True
