"""Channels and threads that not everyone can look in."""

import discord
from simcord.enums import ChannelType

SHUT, LET_IN = discord.PermissionOverwrite(view_channel=False), discord.PermissionOverwrite(view_channel=True)


async def private_channel(table, *seats, name="private"):
    """A channel for the GM, who owns the server, and these players."""
    bot = table.env.bot.user
    overwrites = {table.guild.default_role: SHUT, bot: LET_IN} | {seat.member: LET_IN for seat in seats}
    channel = table.guild.create_text_channel(name, overwrites=overwrites)
    await table.env.settle()
    return channel


async def thread_in(table, channel, *members, name="thread"):
    """A public thread or, with members, a private one."""
    kind = ChannelType.PRIVATE_THREAD if members else ChannelType.PUBLIC_THREAD
    made = table.env.backend.create_thread(channel.id, name, table.gm.id, type=kind)
    for seat in members:
        table.env.backend.add_thread_member(made.id, seat.id)
    await table.env.settle()
    return next(thread for thread in channel.threads if thread.id == made.id)


async def delete(table, place):
    table.env.backend.delete_channel(place.id)
    await table.env.settle()
