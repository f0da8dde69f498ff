"""Bringing a message that has been sent up to date with the prompts and results that it shows.

A prompt's components carry ids that name it, so they can be replaced and the rest of the message left as it is. A
message with a result is drawn again whole, by `redrawing`.
"""

import asyncio
import logging
from collections.abc import Mapping, Sequence
from typing import Any
from weakref import WeakValueDictionary

import discord
from discord import ui

from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.base_prompt import BasePrompt

from ..play.request import PlayedAction
from ..ui.blocks import Card, Colour, Slot
from ..ui.control import ControlPacker
from ..ui.fitting import CHARACTERS, COMPONENTS, fit, room_for
from ..ui.replies import settled, told
from ..ui.results import IN_FULL, Detail
from .components import Message, SlotId, finished, greyed_out, items
from .lockouts import Lockouts
from .pings import PingLine
from .sender import DELIVERY_ERRORS, is_gone

log = logging.getLogger(__name__)

# The components that are to replace each slot's, by `SlotId.key`.
Replacements = Mapping[int, Sequence[ui.Item[Any]]]


def revised_slots(played: PlayedAction, viewer: Actor, detail: Detail = IN_FULL) -> dict[int, Slot]:
    """What earlier messages should now show, to this viewer, of each prompt that an action changed."""
    asked = {prompt.id for prompt in played.prompts}
    slots = {}
    for entity_id, entity in played.changes.items():
        if entity is None:
            slots[entity_id] = settled(entity_id, "", "This question was undone.")
        elif isinstance(entity, BasePrompt) and (seen := entity.seen_by(viewer)):
            if entity_id not in asked:
                slots |= {slot.prompt: slot for slot in told([seen], detail).blocks if isinstance(slot, Slot)}
            elif entity.revision != played.campaign.action:
                slots[entity_id] = settled(entity_id, seen.question, "Asked again further down.")
    return slots


def replacements(slots: Sequence[Slot], packer: ControlPacker) -> Replacements:
    drawn = (block for slot in slots for block in fit(Card(slot))[0] if isinstance(block, Slot))
    return {SlotId.for_slot(slot).key: items([slot], packer) for slot in drawn}


def slots_in(message: discord.Message) -> set[int]:
    """The keys of the slots that a message has."""
    parts = (part for top in message.components for part in getattr(top, "children", ()))
    return {slot.key for part in parts if (slot := SlotId.read(part.id))}


def amended(message: discord.Message, fresh: Replacements, spent: str | None = None) -> Message:
    """The message with these slots replaced, and with the row of a `spent` control disabled."""
    unchanged = greyed_out(message, spent or "")
    (container, *others) = unchanged.view.children
    if others or not isinstance(container, ui.Container):
        return unchanged
    parts: list[ui.Item[Any]] = []
    unplaced = dict(fresh)
    for part in container.children:
        slot = SlotId.read(part.id)
        parts += unplaced.pop(slot.key, ()) if slot and slot.key in fresh else [part]
    colour = container.accent_colour
    if colour and int(colour) == Colour.WAITING and not any(s.waiting for p in parts if (s := SlotId.read(p.id))):
        colour = int(Colour.PLAIN) if fresh.keys() - unplaced.keys() else colour
    rebuilt = ui.Container[Any](*parts, accent_colour=colour)
    texts = (item.content for item in rebuilt.walk_children() if isinstance(item, ui.TextDisplay))
    if sum(map(room_for, texts)) > CHARACTERS or len([*rebuilt.walk_children()]) > COMPONENTS:
        return greyed_out(message, spent or "")
    return Message(finished(ui.LayoutView(timeout=None).add_item(rebuilt)), [], unchanged.mentions, is_copy=True)


class MessageAmender:
    """Amends public messages, one edit at a time for each, so that two answers at once do not undo each other."""

    def __init__(self, client: discord.Client, lockouts: Lockouts) -> None:
        self._client, self._lockouts = client, lockouts
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def turn(self, message_id: int) -> asyncio.Lock:
        """The lock to hold from reading what a message should show until it has been edited."""
        return self._turns.setdefault(message_id, asyncio.Lock())

    async def replace(self, channel: int, message_id: int, message: Message) -> bool:
        """Edits the whole message. False if it is gone or cannot be edited."""
        if self._lockouts.bars(channel):
            return False
        partial = self._client.get_partial_messageable(channel).get_partial_message(message_id)
        try:
            with self._lockouts.watching(channel):
                await partial.edit(view=message.view, attachments=message.files(), allowed_mentions=message.mentions)
        except DELIVERY_ERRORS as error:
            if not is_gone(error):
                log.warning("Could not bring a result in channel %s up to date: %r", channel, error)
            return False
        return True

    async def reword(self, channel: int, message_id: int, line: PingLine) -> None:
        """Edits a ping's line, which notifies nobody again."""
        if self._lockouts.bars(channel):
            return
        partial = self._client.get_partial_messageable(channel).get_partial_message(message_id)
        try:
            with self._lockouts.watching(channel):
                await partial.edit(content=line.content, allowed_mentions=line.mentions)
        except DELIVERY_ERRORS as error:
            if not is_gone(error):
                log.warning("Could not bring a ping in channel %s up to date: %r", channel, error)

    async def delete(self, channel: int, message_id: int) -> None:
        if self._lockouts.bars(channel):
            return
        try:
            with self._lockouts.watching(channel):
                await self._client.get_partial_messageable(channel).get_partial_message(message_id).delete()
        except DELIVERY_ERRORS as error:
            if not is_gone(error):
                log.warning("Could not delete a ping in channel %s: %r", channel, error)

    async def amend(
        self,
        channel: int,
        message_id: int,
        fresh: Replacements,
        spent: str | None = None,
        at_hand: discord.Message | None = None,
    ) -> None:
        """Edits the message, which is fetched unless it is `at_hand`. A failure is not retried, and loses nothing."""
        partial = self._client.get_partial_messageable(channel).get_partial_message(message_id)
        try:
            async with self.turn(message_id):
                if self._lockouts.bars(channel):
                    return
                with self._lockouts.watching(channel):
                    message = at_hand or await partial.fetch()
                    if spent or slots_in(message) & fresh.keys():
                        edit = amended(message, fresh, spent)
                        await partial.edit(view=edit.view, allowed_mentions=edit.mentions)
        except DELIVERY_ERRORS as error:
            if not is_gone(error):
                log.warning("Could not bring a question in channel %s up to date: %r", channel, error)
