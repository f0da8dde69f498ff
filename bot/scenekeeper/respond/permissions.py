"""The permissions that the bot asks for, and notices the loss of."""

import discord

from scenekeeper_rules.core.names import listed

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    # To read back a message of its own whose question has been answered.
    read_message_history=True,
    # For /say to post under a character's name. Without it, speech is a card.
    manage_webhooks=True,
)


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=NEEDED, scopes=("bot", "applications.commands"))


def user_install_link(application: int) -> str:
    return f"{discord.utils.oauth_url(application, scopes=('applications.commands',))}&integration_type=1"


def missing_permissions(interaction: discord.Interaction) -> str:
    """What the bot lacks to keep a card in this channel. Answers to interactions need none of it."""
    held = interaction.app_permissions
    needed = {"View Channel": held.view_channel}
    if isinstance(interaction.channel, discord.Thread):
        needed["Send Messages in Threads"] = held.send_messages_in_threads
    else:
        needed["Send Messages"] = held.send_messages
    return "" if held.administrator else listed(name for name, has in needed.items() if not has)
