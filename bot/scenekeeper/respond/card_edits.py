"""Editing scene cards with as few as can be of the 50 requests a second that Discord allows a bot.

An interaction's token is outside that limit. For 15 minutes it can edit a message that it posted or, if it was
answered by an update, the one whose control was used.
"""

import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import discord
from cachetools import LRUCache, TTLCache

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


class _Shown(NamedTuple):
    """The drawing that a card's message shows."""

    digest: int
    action: int


class _Token(NamedTuple):
    """A way to edit one card, and when it was got."""

    edit: _Edit
    lent_at: float


class CardEdits:
    """The messages of the scene cards that this process has drawn."""

    def __init__(self, client: discord.Client, clock: Callable[[], float] = time.monotonic) -> None:
        self._client, self._clock = client, clock
        # By message. None is for one that an edit may or may not have reached.
        self._shown: LRUCache[int, _Shown | None] = LRUCache(_MOST_CARDS)
        # By message. That of a press holds its whole interaction, so none is kept once it is spent.
        self._tokens: TTLCache[int, _Token] = TTLCache(_MOST_CARDS, LASTS, clock)
        # By channel, the card that was last lent a token.
        self._lent_to: LRUCache[int | None, int] = LRUCache(_MOST_CARDS)

    def is_card(self, message_id: int) -> bool:
        return message_id in self._shown

    def is_shown(self, message_id: int, drawing: Drawing) -> bool:
        shown = self._shown.get(message_id)
        return shown is not None and shown.action >= drawing.since and shown.digest == drawing.digest

    def has_token_in(self, channel: int) -> bool:
        return self._lent_to.get(channel) in self._tokens

    def note_shown(self, message_id: int, drawing: Drawing) -> None:
        self._shown[message_id] = _Shown(drawing.digest, drawing.action)

    def note_posted(self, message_id: int, interaction: discord.Interaction) -> None:
        """Keeps the token of the interaction that posted a card, and not the far larger interaction."""
        edit = partial(self._edit_posted, interaction.application_id, interaction.token, message_id)
        self._keep_token(interaction.channel_id, message_id, edit)

    def forget(self, message_id: int) -> None:
        self._shown.pop(message_id, None)
        self._tokens.pop(message_id, None)

    def wants_token(self, interaction: discord.Interaction) -> bool:
        """Whether this is a press on a card that has no token with time to spare."""
        card = interaction.message if interaction.type is discord.InteractionType.component else None
        if not (card and self.is_card(card.id)):
            return False
        token = self._tokens.get(card.id)
        return token is None or self._clock() - token.lent_at >= RENEWED_AFTER

    def note_pressed(self, interaction: discord.Interaction) -> None:
        """Keeps the token of a press that has been answered by an update."""
        if interaction.message and self.is_card(interaction.message.id):
            self._keep_token(interaction.channel_id, interaction.message.id, interaction.edit_original_response)

    async def by_token(self, message_id: int, message: Message) -> bool:
        """Edits a card, unless no token can. Whatever comes of it, what the card shows is no longer known."""
        if self.is_card(message_id):
            self._shown[message_id] = None
        if not (token := self._tokens.get(message_id)):
            return False
        try:
            await token.edit(view=message.view, allowed_mentions=message.mentions)
        except discord.HTTPException as error:
            if error.status not in _NO_GOOD:
                raise
            # A press may have lent another meanwhile.
            if self._tokens.get(message_id) is token:
                self._tokens.pop(message_id, None)
            return False
        return True

    def _keep_token(self, channel: int | None, message_id: int, edit: _Edit) -> None:
        self._tokens[message_id], self._lent_to[channel] = _Token(edit, self._clock()), message_id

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
