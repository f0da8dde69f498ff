"""Getting messages to Discord in answer to one interaction, within its three seconds."""

import asyncio
import logging

import aiohttp
import discord

from .components import Message

log = logging.getLogger(__name__)

# A defer fixes privacy before the outcome is known, so it is put off for as long as is safe.
DEFER_AFTER = 2.0
DELIVERY_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
# Discord's one error that is a fault of ours rather than of the moment.
_BAD_PAYLOAD = 50035
UNKNOWN_CHANNEL, _UNKNOWN_MESSAGE = 10003, 10008
# The interaction is unknown or was answered elsewhere, its token is spent, or it has had all its followups.
_UNANSWERABLE = (10062, 40060, 10015, 50027, 40094)


def is_bad_payload(error: Exception) -> bool:
    return isinstance(error, discord.HTTPException) and error.code == _BAD_PAYLOAD


def is_gone(error: Exception) -> bool:
    """Whether the message, or its whole channel, has been deleted."""
    return isinstance(error, discord.HTTPException) and error.code in (UNKNOWN_CHANNEL, _UNKNOWN_MESSAGE)


def refuses_only_the_message(error: discord.HTTPException) -> bool:
    """Whether another message could still get through, where this one was too large or was blocked."""
    return error.code not in _UNANSWERABLE and error.status in (400, 403, 413)


class InteractionSender:
    """The answers to one interaction. It defers by itself if none has been sent in time."""

    def __init__(self, interaction: discord.Interaction, defers: asyncio.Semaphore) -> None:
        self._interaction, self._defers = interaction, defers
        self._turn = asyncio.Lock()
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._start_deferring)
        self._deferring: asyncio.Task[None] | None = None
        # True while a private "thinking" placeholder waits to be filled.
        self._placeholder = False
        self.edited_in_place = False

    @property
    def answered(self) -> bool:
        return self._interaction.response.is_done()

    @property
    def owes_an_answer(self) -> bool:
        return self._placeholder or not self.answered

    @property
    def on_private_message(self) -> bool:
        message = self._interaction.message
        return message is not None and message.flags.ephemeral

    async def private(self, message: Message, *, in_place: bool = False) -> None:
        """Sends a private message. With `in_place`, it replaces the private message whose control was used."""
        response = self._interaction.response
        async with self._turn:
            self._timer.cancel()
            if self._placeholder:
                await self._interaction.edit_original_response(view=message.view, attachments=message.files())
                self._placeholder = False
            elif self.answered:
                await self._interaction.followup.send(view=message.view, files=message.files(), ephemeral=True)
            elif in_place and self.on_private_message:
                await response.edit_message(view=message.view, attachments=message.files())
                self.edited_in_place = True
            else:
                await response.send_message(view=message.view, files=message.files(), ephemeral=True)

    async def public(self, message: Message) -> int:
        """Sends a public message, and returns its id."""
        async with self._turn:
            self._timer.cancel()
            view, mentions = message.view, message.mentions
            if not self.answered:
                response = self._interaction.response
                sent = await response.send_message(view=view, files=message.files(), allowed_mentions=mentions)
                return sent.message_id or 0
            if self._placeholder:
                # A first followup would only fill the placeholder, and so stay private.
                await self._interaction.edit_original_response(content="-# Done.")
                self._placeholder = False
            followup = self._interaction.followup
            return (await followup.send(view=view, files=message.files(), allowed_mentions=mentions, wait=True)).id

    async def withdraw(self) -> None:
        """Deletes the first answer, which after `in_place` is the private message whose control was used."""
        await self._interaction.delete_original_response()

    async def form(self, modal: discord.ui.Modal) -> bool:
        """Opens a form. False if it is too late: a form must be the first answer, and cannot follow another."""
        async with self._turn:
            if self.answered or self._interaction.type is discord.InteractionType.modal_submit:
                return False
            self._timer.cancel()
            await self._interaction.response.send_modal(modal)
            return True

    def close(self) -> None:
        self._timer.cancel()

    def _start_deferring(self) -> None:
        self._deferring = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        async with self._defers, self._turn:
            if self.answered:
                return
            try:
                await self._interaction.response.defer(ephemeral=True, thinking=True)
                self._placeholder = True
            except DELIVERY_ERRORS as error:
                log.warning("Could not defer interaction %s: %s", self._interaction.id, error)
