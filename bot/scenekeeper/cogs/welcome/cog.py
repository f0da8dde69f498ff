"""The Cog of the welcome."""

import logging
from datetime import UTC, datetime

import discord
from discord.ext import commands

from ...respond.cog import FeatureCog
from ...respond.sender import DELIVERY_ERRORS
from ...store.errors import Unavailable
from . import cards
from .greeting import greet, is_untouched, just_joined

log = logging.getLogger(__name__)


class WelcomeCog(FeatureCog, name="welcome"):
    modules = (cards,)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._welcome(guild, invited=True)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """Catches an invite that came while the bot was off or starting, for which there is no join event."""
        await self._welcome(guild, invited=False)

    async def _welcome(self, guild: discord.Guild, *, invited: bool) -> None:
        services = self.bot.services
        try:
            if just_joined(guild, datetime.now(UTC)) and (invited or await is_untouched(services, guild)):
                await greet(services, guild)
        except (*DELIVERY_ERRORS, Unavailable) as error:
            log.warning("Could not welcome server %s: %r", guild.id, error)
