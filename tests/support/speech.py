"""Reading what has been said in a channel."""

import discord


def in_public(seat):
    return [message for message in seat.messages if not message.ephemeral]


def stored(message):
    """simcord's own record of a message, which has its webhook, name and avatar."""
    return message.handle._message


def speeches(seat):
    """The name and text of each message that a webhook has posted."""
    return [(stored(m).author_name, m.markdown) for m in in_public(seat) if stored(m).author_name]


async def without_webhooks(table):
    """A channel in which the bot may not manage them."""
    refused = {table.env.bot.user: discord.PermissionOverwrite(manage_webhooks=False)}
    channel = table.guild.create_text_channel("plain", overwrites=refused)
    await table.env.settle()
    return channel
