"""The webhooks through which speech is posted under its speaker's name."""

import asyncio
import re
from weakref import WeakValueDictionary

import discord

from scenekeeper_rules.story.speech import NARRATOR, Spoken

CONTENT = 2000
_NAME = "Scenekeeper"
_NAME_LENGTH = 80
_IN_A_CHANNEL = 15
_REFUSED_NAME = re.compile("discord|clyde|```|^(?:everyone|here)$", re.IGNORECASE)
_MAKING: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


def suits_a_webhook(event: Spoken) -> bool:
    """Whether one can show the speaker. Its avatar must be a link, which an uploaded portrait does not have."""
    name = event.speaker or NARRATOR
    return not (event.picture or len(name) > _NAME_LENGTH or _REFUSED_NAME.search(name))


async def webhook_here(interaction: discord.Interaction) -> discord.Webhook | None:
    """The bot's webhook for this channel or its parent, which is made if need be. None if there can be none.

    It is looked up each time, so no token is kept, and one that has been deleted or moved is simply replaced.
    """
    here, held = interaction.channel, interaction.app_permissions
    home = here.parent if isinstance(here, discord.Thread) else here
    if not isinstance(home, discord.TextChannel | discord.VoiceChannel | discord.ForumChannel):
        return None
    if not (held.administrator or (held.manage_webhooks and held.view_channel)):
        return None
    async with _MAKING.setdefault(home.id, asyncio.Lock()):
        webhooks = await home.webhooks()
        if ours := [webhook for webhook in webhooks if webhook.token and webhook.user == interaction.client.user]:
            return ours[0]
        return await home.create_webhook(name=_NAME, reason="For /say") if len(webhooks) < _IN_A_CHANNEL else None


def thread_for(webhook: discord.Webhook, channel: int) -> discord.abc.Snowflake:
    """What a webhook's calls take as their `thread`, to reach this channel."""
    thread: discord.abc.Snowflake = discord.utils.MISSING if channel == webhook.channel_id else discord.Object(channel)
    return thread
