"""Getting messages to Discord in answer to one interaction, within its three seconds."""

import asyncio
import logging

import aiohttp
import discord

from .card_edits import CardEdits
from .components import Message, has_download, redrawn
from .error_codes import BAD_PAYLOAD, UNKNOWN_CHANNEL, UNKNOWN_MESSAGE
from .pings import PingLine

log = logging.getLogger(__name__)

# A defer fixes privacy before the outcome is known, so it is put off for as long as is safe.
DEFER_AFTER = 2.0
DELIVERY_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
# The interaction is unknown or was answered elsewhere, its token is spent, or it has had all its followups.
_UNANSWERABLE = (10062, 40060, 10015, 50027, 40094)


def is_bad_payload(error: Exception) -> bool:
    return isinstance(error, discord.HTTPException) and error.code == BAD_PAYLOAD


def is_gone(error: Exception) -> bool:
    """Whether the message, or its whole channel, has been deleted."""
    return isinstance(error, discord.HTTPException) and error.code in (UNKNOWN_CHANNEL, UNKNOWN_MESSAGE)


def refuses_only_the_message(error: discord.HTTPException) -> bool:
    """Whether another message could still get through, where this one was too large or was blocked."""
    return error.code not in _UNANSWERABLE and error.status in (400, 403, 413)


class InteractionSender:
    """The answers to one interaction. It defers by itself if none has been sent in time.

    The first answer to a select always updates its message. Until then, Discord's apps send nothing for the same pick.
    So does the first answer to a press on a scene card that wants a token.
    """

    def __init__(
        self, interaction: discord.Interaction, defers: asyncio.Semaphore, cards: CardEdits | None = None
    ) -> None:
        self._interaction, self._defers = interaction, defers
        self._lends_to = cards if cards and cards.wants_token(interaction) else None
        self._turn = asyncio.Lock()
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._start_deferring)
        self._deferring: asyncio.Task[None] | None = None
        # True while a private "thinking" placeholder waits to be filled.
        self._placeholder = False
        # True once the control's message has been updated to what it was, and while that is all that was sent.
        self._cleared = self._only_cleared = False
        self.edited_in_place = False

    @property
    def answered(self) -> bool:
        return self._interaction.response.is_done()

    @property
    def owes_an_answer(self) -> bool:
        return self._placeholder or self._only_cleared or not self.answered

    @property
    def from_select(self) -> bool:
        return "values" in (self._interaction.data or ())

    @property
    def can_edit_in_place(self) -> bool:
        """Whether the private message whose control was used can still be replaced."""
        return self.on_private_message and not self.edited_in_place and (self._cleared or not self.answered)

    @property
    def copyable_panel(self) -> discord.Message | None:
        """The message whose control was used, if it can be sent back: nobody else edits it, and it has no download."""
        message = self._interaction.message
        return message if message and self.on_private_message and not has_download(message) else None

    @property
    def on_private_message(self) -> bool:
        message = self._interaction.message
        return message is not None and message.flags.ephemeral

    async def private(self, message: Message, *, in_place: bool = False) -> None:
        """Sends a private message. With `in_place`, it replaces the private message whose control was used."""
        response = self._interaction.response
        async with self._turn:
            self._timer.cancel()
            if in_place and self.can_edit_in_place:
                edit = self._interaction.edit_original_response if self.answered else response.edit_message
                await edit(view=message.view, attachments=message.files_for_edit())
                self.edited_in_place = True
            elif self._placeholder:
                await self._interaction.edit_original_response(view=message.view, attachments=message.files())
                self._placeholder = False
            elif await self._answer_by_update() or self.answered:
                await self._interaction.followup.send(view=message.view, files=message.files(), ephemeral=True)
            else:
                await response.send_message(view=message.view, files=message.files(), ephemeral=True)
            self._only_cleared = False

    async def public(self, message: Message) -> int:
        """Sends a public message, and returns its id."""
        async with self._turn:
            self._timer.cancel()
            view, mentions = message.view, message.mentions
            if not (await self._answer_by_update() or self.answered):
                response = self._interaction.response
                sent = await response.send_message(view=view, files=message.files(), allowed_mentions=mentions)
                return sent.message_id or 0
            if self._placeholder:
                # A first followup would only fill the placeholder, and so stay private.
                await self._interaction.edit_original_response(content="-# Done.")
                self._placeholder = False
            followup = self._interaction.followup
            posted = await followup.send(view=view, files=message.files(), allowed_mentions=mentions, wait=True)
            self._only_cleared = False
            return posted.id

    async def update(self, message: Message) -> bool:
        """Answers by replacing the public message whose control was used. False if there has been an answer."""
        async with self._turn:
            if self.answered:
                return False
            await self._interaction.response.edit_message(
                view=message.view, attachments=message.files(), allowed_mentions=message.mentions
            )
            self._timer.cancel()
            return True

    async def ping(self, line: PingLine) -> int:
        """Sends a ping after a public message, and returns its id."""
        followup = self._interaction.followup
        return (await followup.send(line.content, allowed_mentions=line.mentions, suppress_embeds=True, wait=True)).id

    async def withdraw(self) -> None:
        """Deletes the first answer, which after `in_place` is the private message whose control was used."""
        await self._interaction.delete_original_response()

    async def form(self, modal: discord.ui.Modal) -> bool:
        """Opens a form. False if it cannot: a form must be the first answer, and not to a form or a select."""
        async with self._turn:
            if self.answered or self.from_select or self._interaction.type is discord.InteractionType.modal_submit:
                return False
            self._timer.cancel()
            await self._interaction.response.send_modal(modal)
            return True

    def close(self) -> None:
        self._timer.cancel()

    async def _answer_by_update(self) -> bool:
        """Answers a select, or a press that lends its token, by leaving its message as it is. False if it did not."""
        if self.answered or not (self.from_select or self._lends_to):
            return False
        response, panel = self._interaction.response, self.copyable_panel
        try:
            if self.from_select:
                # An update with nothing in it cannot undo an edit that someone else has just caused.
                await (response.edit_message(view=redrawn(panel).view) if panel else response.edit_message())
            else:
                await response.defer()
        except discord.HTTPException as error:
            if error.code in _UNANSWERABLE:
                raise
            log.warning("Could not answer interaction %s by an update: %r", self._interaction.id, error)
            return False
        if self._lends_to:
            self._lends_to.note_pressed(self._interaction)
        self._cleared = self._only_cleared = True
        return True

    def _start_deferring(self) -> None:
        self._deferring = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        async with self._defers, self._turn:
            if self.answered:
                return
            try:
                if not await self._answer_by_update():
                    await self._interaction.response.defer(ephemeral=True, thinking=True)
                    self._placeholder = True
            except DELIVERY_ERRORS as error:
                log.warning("Could not defer interaction %s: %s", self._interaction.id, error)
