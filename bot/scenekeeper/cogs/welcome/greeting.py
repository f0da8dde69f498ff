"""Choosing where the welcome goes, and posting it."""

import logging
from datetime import datetime, timedelta
from functools import partial

import discord
from sqlalchemy import Connection

from ...play.actions import ensure_campaign
from ...respond.channels import place_of
from ...respond.components import messages
from ...respond.services import Services
from ...store import campaigns
from ...store.campaigns import Place
from ...ui.blocks import Card
from ...ui.control import ControlPacker
from .cards import welcome_card

log = logging.getLogger(__name__)

_JUST_NOW = timedelta(minutes=30)
_CHANNELS_TRIED = 3


def just_joined(guild: discord.Guild, now: datetime) -> bool:
    """Whether the bot is new here. A server that comes back from an outage can look like a join, but for its date."""
    joined = _joined_at(guild)
    return joined is not None and abs(now - joined) < _JUST_NOW


def _joined_at(guild: discord.Guild) -> datetime | None:
    return guild.me.joined_at if guild.me else None


def writable_channels(guild: discord.Guild) -> list[discord.TextChannel]:
    """The channels that the bot may write in: the system channel, then the rest as the server lists them."""
    listed = (channel for _, channels in guild.by_category() for channel in channels)
    text = (channel for channel in listed if isinstance(channel, discord.TextChannel))
    writable = [channel for channel in text if guild.me and channel.permissions_for(guild.me).send_messages]
    return sorted(writable, key=lambda channel: channel != guild.system_channel)


async def is_untouched(services: Services, guild: discord.Guild) -> bool:
    """Whether the server has no campaign, and so has been neither welcomed nor played in."""
    return not await services.database.read(lambda connection: campaigns.in_guild(connection, guild.id))


async def greet(services: Services, guild: discord.Guild) -> None:
    """Posts the welcome, if any channel will take it."""
    joined = _joined_at(guild)
    # Discord drops a repeat of a recent nonce, as from a second process or a retried request.
    nonce = guild.id + int(joined.timestamp() if joined else 0)
    for channel in writable_channels(guild)[:_CHANNELS_TRIED]:
        card = await services.database.write(partial(_draw, services, place_of(guild.id, channel)))
        try:
            # Its buttons name no campaign, so they act on whichever is here when they are pressed.
            for part, message in enumerate(messages(card, ControlPacker(0))):
                await channel.send(view=message.view, nonce=f"{nonce}.{part}")
        except (discord.Forbidden, discord.NotFound):
            continue
        return
    log.info("Server %s has no channel for the welcome. /help offers the same", guild.id)


def _draw(services: Services, place: Place, connection: Connection) -> Card:
    """The welcome. It makes the default campaign now, so that the hash is of the seed that the dice will use."""
    here = ensure_campaign(connection, services.house, place)
    returning = any(bound.campaign.action for bound in campaigns.in_guild(connection, place.guild))
    return welcome_card(services.house, here, returning=returning, cards=services.cards.get(here.system))
