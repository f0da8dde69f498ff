"""Reading the bot's permissions, the kind of channel and the versions for a report."""

import platform

import discord

from ... import __version__
from ...respond.context import Context
from ...respond.permissions import NEEDED
from .steps import Surroundings

# Where Discord's settings do not use discord.py's name in title case.
_PERMISSIONS = {"read_messages": "View Channel", "send_messages_in_threads": "Send Messages in Threads"}
_KINDS = {"news": "news channel", "text": "text channel", "voice": "voice channel", "stage_voice": "stage channel"}


def surroundings(ctx: Context) -> Surroundings:
    interaction, channel = ctx.interaction, ctx.interaction.channel
    versions = (
        f"Scenekeeper {__version__}",
        f"discord.py {discord.__version__}",
        f"Python {platform.python_version()}",
        f"{platform.system()}, {'SQLite' if ctx.services.database.file else 'PostgreSQL'}",
    )
    return Surroundings(
        versions,
        _kind(channel),
        _missing_permissions(interaction),
        private_thread=isinstance(channel, discord.Thread) and channel.is_private(),
        bot_is_member=interaction.client.get_guild(ctx.request.place.guild) is not None,
    )


def _kind(channel: object) -> str:
    if isinstance(channel, discord.Thread) and isinstance(channel.parent, discord.ForumChannel):
        return "forum post"
    kind = getattr(channel, "type", None)
    return _KINDS.get(kind.name, kind.name.replace("_", " ")) if kind else "channel of unknown kind"


def _missing_permissions(interaction: discord.Interaction) -> tuple[str, ...]:
    """Those of the invite link that the bot lacks here or, in a channel that can have threads, in those."""
    held = interaction.app_permissions
    if held.administrator:
        return ()
    missing = NEEDED & ~held
    if isinstance(interaction.channel, discord.Thread):
        missing.send_messages = False
    elif not isinstance(interaction.channel, discord.TextChannel):
        missing.send_messages_in_threads = False
    return tuple(_PERMISSIONS.get(name, name.replace("_", " ").title()) for name, lacked in missing if lacked)
