"""Keeping track of which servers the bot has left, and sweeping once an hour."""

import logging
import time

import discord
from discord.ext import tasks

from .play.files.sweeping import sweep
from .settings import Config
from .store import departures
from .store.database import Database
from .store.errors import Unavailable

log = logging.getLogger(__name__)


class Retention:
    """Erases a server's data once the bot has been gone from it for long enough, and whatever else has lapsed."""

    def __init__(self, client: discord.Client, database: Database, config: Config) -> None:
        self._client, self._database, self._config = client, database, config

    @tasks.loop(hours=1)
    async def rounds(self) -> None:
        """Sweeps every hour. That also finds the removals that sent no event, because the bot was down."""
        await self._client.wait_until_ready()
        try:
            await self.sweep(int(time.time()))
        except Unavailable as error:
            log.warning("The hourly sweep must wait for the database: %r", error.__cause__)

    async def sweep(self, now: int) -> None:
        # A guild in an outage is still listed, as unavailable.
        await sweep(self._database, {guild.id for guild in self._client.guilds}, self._config.serves, now)

    async def left(self, guild: int) -> None:
        # The clock starts afresh, even if the bot's last return went unnoticed.
        await self.joined(guild)
        await self._database.write(lambda connection: departures.note(connection, [guild], int(time.time())))

    async def joined(self, guild: int) -> None:
        await self._database.write(lambda connection: departures.cancel(connection, [guild]))
