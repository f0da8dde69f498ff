"""Answering as a guest: in a server or chat that lacks the bot, for a user who has it on their account."""

import discord

from ..ui.blocks import Card
from ..ui.control import ControlPacker
from ..ui.replies import without_controls
from .components import Message, messages
from .responder import Responder


def is_guest(interaction: discord.Interaction) -> bool:
    if interaction.guild_id is None:
        return interaction.context.private_channel
    is_member = interaction.is_guild_integration() or interaction.client.get_guild(interaction.guild_id)
    return interaction.is_user_integration() and not is_member


class GuestResponder(Responder):
    """A responder that stores nothing. A card whose controls would need the stash is sent without them."""

    async def messages(self, card: Card) -> list[Message]:
        packer = ControlPacker(self.campaign)
        made = messages(card, packer)
        return await super().messages(without_controls(card)) if packer.stash else made
