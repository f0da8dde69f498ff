"""Editing scene cards with as few as can be of the 50 requests a second that Discord allows a bot.

An interaction's token is outside that limit. For 15 minutes it can edit a message that it posted or, if it was
answered by an update, the one whose control was used.
"""

import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

import discord
from cachetools import LRUCache

from ..ui.blocks import Card
from .components import Message

_MOST_CARDS = 20_000
# In seconds from an interaction: until another token is sought, and until this one is no longer trusted.
RENEWED_AFTER, LASTS = 11 * 60, 14 * 60
# The token is spent or does not reach the message. The channel will say whether the message itself is gone.
_NO_GOOD = (401, 403, 404)

_Edit = Callable[..., Awaitable[object]]


@dataclass(frozen=True, slots=True)
class Drawing:
    """A scene card as one action left it."""

    card: Card
    action: int
    # The action since which this process has played every one, so that no other can have edited the card.
    since: int

    @property
    def digest(self) -> int:
        return hash(repr((self.card.colour, self.card.blocks)))


@dataclass(slots=True)
class _CardMessage:
    """What one card's message shows, and the token that can edit it."""

    digest: int | None = None
    action: int = 0
    edit: _Edit | None = None
    lent_at: float = 0

    def has_token(self, younger_than: float) -> bool:
        return self.edit is not None and time.monotonic() - self.lent_at < younger_than


class CardEdits:
    """The messages of the scene cards that this process has drawn."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._messages: LRUCache[int, _CardMessage] = LRUCache(_MOST_CARDS)

    def is_shown(self, message_id: int, drawing: Drawing) -> bool:
        known = self._messages.get(message_id)
        return known is not None and known.action >= drawing.since and known.digest == drawing.digest

    def note_shown(self, message_id: int, drawing: Drawing) -> None:
        known = self._messages.setdefault(message_id, _CardMessage())
        known.digest, known.action = drawing.digest, drawing.action

    def note_posted(self, message_id: int, interaction: discord.Interaction) -> None:
        """Keeps the token of the interaction that posted a card, and not the far larger interaction."""
        edit = partial(self._edit_posted, interaction.application_id, interaction.token, message_id)
        self._messages[message_id] = _CardMessage(edit=edit, lent_at=time.monotonic())

    def forget(self, message_id: int) -> None:
        self._messages.pop(message_id, None)

    def wants_token(self, interaction: discord.Interaction) -> bool:
        """Whether this is a press on a card that has no token with time to spare."""
        is_a_press = interaction.type is discord.InteractionType.component
        known = self._messages.get(interaction.message.id) if is_a_press and interaction.message else None
        return known is not None and not known.has_token(RENEWED_AFTER)

    def note_pressed(self, interaction: discord.Interaction) -> None:
        """Keeps the token of a press that has been answered by an update."""
        if interaction.message and (known := self._messages.get(interaction.message.id)):
            known.edit, known.lent_at = interaction.edit_original_response, time.monotonic()

    async def by_token(self, message_id: int, message: Message) -> bool:
        """Edits a card, unless no token can. Whatever comes of it, what the card shows is no longer known."""
        if not (known := self._messages.get(message_id)):
            return False
        known.digest = None
        try:
            if known.edit and known.has_token(LASTS):
                await known.edit(view=message.view, allowed_mentions=message.mentions)
                return True
        except discord.HTTPException as error:
            if error.status not in _NO_GOOD:
                raise
        known.edit = None
        return False

    async def _edit_posted(
        self,
        application: int,
        token: str,
        message_id: int,
        *,
        view: discord.ui.LayoutView,
        allowed_mentions: discord.AllowedMentions,
    ) -> None:
        webhook = discord.Webhook.partial(application, token, client=self._client)
        await webhook.edit_message(message_id, view=view, allowed_mentions=allowed_mentions)
