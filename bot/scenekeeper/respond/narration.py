"""The words that wait on a roll's picker for its roll.

They are kept in the picker's own Say button, so a game's controls need no field for them.
"""

import discord
from discord import ui

from ..ui.blocks import Card, Row
from ..ui.control import ControlPacker
from ..ui.prose import SayAlong, say_button
from .components import Message, redrawn

_SAY = f":{SayAlong.CODE}:"


def say_button_id(message: discord.Message | None) -> str | None:
    """The `custom_id` of a private panel's Say button, if it has one."""
    if message is None or not message.flags.ephemeral:
        return None
    rows = (row for card in message.components for row in getattr(card, "children", ()))
    ids = (part.custom_id or "" for row in rows if isinstance(row, discord.ActionRow) for part in row.children)
    return next(filter(_is_say, ids), None)


def _is_say(custom_id: str) -> bool:
    return custom_id.startswith(_SAY, custom_id.find(":"))


def carrying(card: Card, text: str) -> Card:
    """The card with these words in its Say button, if it has one."""

    def filled(row: Row) -> Row:
        return Row(*(say_button(text) if isinstance(each.control, SayAlong) else each for each in row.buttons))

    return Card(filled(part) if isinstance(part, Row) else part for part in card)


def panel_carrying(panel: discord.Message, text: str, packer: ControlPacker) -> Message:
    """As `carrying`, for a panel that has been sent."""
    again, button = redrawn(panel), say_button(text)
    for item in again.view.walk_children():
        if isinstance(item, ui.Button) and _is_say(item.custom_id or ""):
            item.label, item.custom_id = button.label, packer.pack(button.control)
    return again
