"""Turning cards into messages, and getting them to a user or to the table."""

import logging
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

import discord

from ..store import stash
from ..store.campaigns import Place
from ..ui.blocks import Card, Slot
from ..ui.control import ControlPacker
from ..ui.replies import without_pictures
from .amending import Replacements, replacements
from .card_drawing import CardLocation
from .components import Message, messages
from .illustrating import illustrated
from .permissions import missing_permissions
from .pings import ping_lines
from .sender import DELIVERY_ERRORS, InteractionSender, is_bad_payload
from .services import Services

log = logging.getLogger(__name__)

T = TypeVar("T")


class Delivery:
    """The ways to send cards in answer to one interaction."""

    def __init__(self, services: Services, interaction: discord.Interaction, place: Place) -> None:
        self.services, self.interaction, self.place = services, interaction, place
        defers = services.traffic.turn(interaction.user.id, "deferring")
        self.sender = InteractionSender(interaction, defers, services.scene_cards.edits)
        # The campaign that the controls being sent are drawn for.
        self.campaign = 0
        # The control whose row to grey out once its action is committed.
        self.spends: str | None = None
        self.saved = False

    async def private(self, card: Card, *, in_place: bool = False) -> None:
        await self._deliver(card, lambda message: self.sender.private(message, in_place=in_place))

    async def public(self, card: Card) -> list[int]:
        """Posts a card and its pings, and returns the id of each message."""
        return [*await self._deliver(card, self.send_in_public), *await self.ping(card)]

    async def repost_scene(self) -> bool:
        async def send(message: Message) -> int:
            self.services.scene_cards.edits.note_posted(sent := await self.send_in_public(message), self.interaction)
            return sent

        spot = CardLocation(self.place.guild, self.campaign, self.place.channel)
        return await self.services.scene_cards.repost(spot, send)

    def may_edit(self) -> bool:
        """Whether the bot can keep a message here up to date, which answering an interaction does not show."""
        barred = self.services.scene_cards.lockouts.bars(self.place.channel)
        return not (barred or missing_permissions(self.interaction))

    @contextmanager
    def carrying_on(self) -> Iterator[None]:
        try:
            yield
        except DELIVERY_ERRORS as error:
            level = logging.ERROR if is_bad_payload(error) else logging.WARNING
            log.log(level, "Could not finish answering interaction %s: %r", self.interaction.id, error)

    async def ping(self, card: Card) -> list[int]:
        """Notifies those whom a card that has been posted pings. If that fails, the card still stands."""
        sent = []
        with self.carrying_on():
            for line in ping_lines(card):
                try:
                    sent.append(await self.sender.ping(line))
                except DELIVERY_ERRORS:
                    sent.append(await self.services.scene_cards.ping(self.place.channel, line))
        return sent

    async def send_in_public(self, message: Message, *, or_in_channel: bool = True) -> int:
        try:
            return await self.sender.public(message)
        except DELIVERY_ERRORS as error:
            if not (self.saved and or_in_channel):
                raise
            log.warning("Could not answer interaction %s, so posting in its channel: %r", self.interaction.id, error)
            return await self.services.scene_cards.send(self.place.channel, message)

    async def messages(self, card: Card) -> list[Message]:
        packer = ControlPacker(self.campaign)
        made = messages(await illustrated(self.services.database, self.place.guild, self.campaign, card), packer)
        await self._keep(packer)
        return made

    async def drawn(self, slots: Sequence[Slot]) -> Replacements:
        packer = ControlPacker(self.campaign)
        made = replacements(slots, packer)
        await self._keep(packer)
        return made

    async def _deliver(self, card: Card, send: Callable[[Message], Awaitable[T]]) -> list[T]:
        try:
            return [await send(message) for message in await self.messages(card)]
        except discord.HTTPException as error:
            plainer = without_pictures(card) if is_bad_payload(error) else None
            if plainer is None:
                raise
            return await self._deliver(plainer, send)

    async def _keep(self, packer: ControlPacker) -> None:
        if packer.stash:
            guild, user = self.place.guild, self.interaction.user.id
            await self.services.database.write(lambda connection: stash.keep(connection, guild, user, packer.stash))
