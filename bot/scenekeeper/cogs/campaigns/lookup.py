"""Asking Discord which of a server's channels still exist, and where each sits."""

from collections.abc import Iterable

import discord

from ...play.moving import Whereabouts
from ...respond.channels import place_of
from ...respond.context import Context
from ...respond.sender import DELIVERY_ERRORS
from ...store.campaigns import Place, is_stand_in

# An archived thread is in no cache, so only a request tells it from a deleted one.
_FETCHED_AT_ONCE = 10


def cached_guild(ctx: Context) -> discord.Guild | None:
    """The server, unless Discord has not sent its channels, as in an outage."""
    guild = ctx.interaction.client.get_guild(ctx.request.place.guild)
    return guild if guild and not guild.unavailable else None


async def locate(ctx: Context, channels: Iterable[int]) -> Whereabouts:
    """Where each channel is, or None if it is gone or another server's. One that Discord is silent on is left out."""
    guild, fetched = cached_guild(ctx), 0
    found: dict[int, Place | None] = {}
    for channel in channels:
        if is_stand_in(channel):
            found[channel] = None
        elif guild and (cached := guild.get_channel_or_thread(channel)):
            found[channel] = place_of(guild.id, cached)
        elif guild and (fetched := fetched + 1) <= _FETCHED_AT_ONCE:
            try:
                found[channel] = place_of(guild.id, await guild.fetch_channel(channel))
            except (discord.NotFound, discord.InvalidData):
                found[channel] = None
            except DELIVERY_ERRORS:
                continue
    return found
