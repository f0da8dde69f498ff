"""Asking Discord about the places that were played in before the bot kept track of who could look there."""

import logging
from functools import partial

import discord

from .respond.channels import CachedChannels
from .respond.sender import DELIVERY_ERRORS
from .store import visits
from .store.database import Database
from .store.visits import Access

log = logging.getLogger(__name__)

# Discord bans a bot for 10,000 refused requests in ten minutes.
_FETCHED_A_ROUND = 1000


async def survey(client: discord.Client, database: Database) -> None:
    """Records who may look in each such place. Until then, only its visitors can read an archived thread."""
    fetched = 0
    for guild_id, campaign, channel in await database.read(visits.unsurveyed):
        guild = client.get_guild(guild_id)
        if guild is None or guild.unavailable:
            continue
        place = guild.get_channel_or_thread(channel)
        if place is None and (fetched := fetched + 1) > _FETCHED_A_ROUND:
            continue
        try:
            access = CachedChannels(guild, place or await guild.fetch_channel(channel)).access_here()
        except (discord.NotFound, discord.Forbidden, discord.InvalidData):
            access = None
        except DELIVERY_ERRORS as error:
            log.warning("Could not ask Discord about channel %s: %r", channel, error)
            return
        await database.write(partial(visits.survey, campaign=campaign, channel=channel, access=access or Access(False)))
