"""Deciding what goes to whom, and in which order, in answer to one interaction."""

import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

import discord

from scenekeeper_rules.core.scene import SceneStarted

from ..play.request import PlayedAction
from ..store import posts, stash
from ..store.campaigns import Place
from ..store.posts import Post
from ..ui.audiences import tell
from ..ui.blocks import Button, Card, Colour, Form, Row
from ..ui.control import ControlPacker
from ..ui.markdown import bold
from ..ui.replies import done_card, without_pictures
from ..ui.retry import Reopen
from .components import Message, greyed_out, messages
from .forms import modal
from .permissions import missing_permissions
from .scene_cards import CardLocation
from .sender import DELIVERY_ERRORS, InteractionSender, is_bad_payload
from .services import Services

log = logging.getLogger(__name__)


class Responder:
    def __init__(self, services: Services, interaction: discord.Interaction, place: Place) -> None:
        self._services, self._interaction, self._place = services, interaction, place
        self.sender = InteractionSender(interaction, services.traffic.turn(interaction.user.id, "deferring"))
        # The campaign that the controls being sent are drawn for.
        self.campaign = 0
        # The control whose row to grey out once its action is committed.
        self.spends: str | None = None
        self.saved = False

    def committed(self, played: PlayedAction) -> None:
        self.campaign, self.saved = played.campaign.id, True

    async def announce(
        self,
        played: PlayedAction,
        *,
        panel: Card | None = None,
        quiet: bool = False,
        private: bool = False,
        card: bool = False,
    ) -> None:
        """A committed action reaches the table even if its interaction can no longer be answered."""
        events = [event for event in played.events if not (card and isinstance(event, SceneStarted))]
        own, public = tell(played.actor, played.campaign.gms, events, played.prompts)
        if (
            quiet
            and not played.prompts
            and not any(event.dice or event.matters() or event.audience for event in events)
        ):
            own, public = own or (None if panel else public), Card()
        if not (panel or own) and (private or not (public.blocks or card)):
            own = done_card()
        elif own and panel and panel.blocks == done_card().blocks:
            # One private message says enough.
            panel, own = own, None
        # Once the table has the result, a private card that says only "Done." is clutter.
        spent = panel and panel.blocks == done_card().blocks and public.blocks
        try:
            await self._tell_actor(panel, own)
            if card:
                await self.repost_scene()
            if public.blocks:
                await self._tell_table(played, public)
            await self._grey_out_in_public()
            if spent and self.sender.edited_in_place:
                with self._carrying_on():
                    await self.sender.withdraw()
        finally:
            await self._refresh_cards(played, skip_here=card)

    async def private(self, card: Card, *, in_place: bool = False) -> None:
        await self._deliver(card, lambda message: self.sender.private(message, in_place=in_place))

    async def public(self, card: Card) -> None:
        await self._deliver(card, self._send_in_public)

    async def ask(self, form: Form) -> None:
        packer = ControlPacker(self.campaign)
        packed = Reopen(title=form.title, custom_id=packer.pack(form.control), questions=tuple(form.questions))
        await self._keep(packer)
        await self.open_form(packed)

    async def open_form(self, form: Reopen) -> None:
        """Where it is too late to open it, a button does."""
        packer = ControlPacker(self.campaign)
        made = modal(form.title, form.custom_id, form.questions, packer)
        await self._keep(packer)
        if not await self.sender.form(made):
            await self.private(Card(Colour.WAITING, bold(form.title), Row(Button("Continue", form, "primary"))))

    async def repost_scene(self) -> bool:
        spot = CardLocation(self._place.guild, self.campaign, self._place.channel)
        return await self._services.scene_cards.repost(spot, self._send_in_public)

    async def _tell_actor(self, panel: Card | None, own: Card | None) -> None:
        source = self._interaction.message
        with self._carrying_on():
            if panel:
                await self.private(panel, in_place=True)
            elif self.spends and source and self.sender.on_private_message and not self.sender.answered:
                await self.sender.private(greyed_out(source, self.spends), in_place=True)
        with self._carrying_on():
            if own:
                await self.private(own)

    @contextmanager
    def _carrying_on(self) -> Iterator[None]:
        try:
            yield
        except DELIVERY_ERRORS as error:
            level = logging.ERROR if is_bad_payload(error) else logging.WARNING
            log.log(level, "Could not answer interaction %s in private: %r", self._interaction.id, error)

    async def _deliver(self, card: Card, send: Callable[[Message], Awaitable[object]]) -> None:
        try:
            for message in await self._messages(card):
                await send(message)
        except discord.HTTPException as error:
            plainer = without_pictures(card) if is_bad_payload(error) else None
            if plainer is None:
                raise
            await self._deliver(plainer, send)

    async def _tell_table(self, played: PlayedAction, card: Card) -> None:
        sent = [await self._send_in_public(m, or_in_channel=not played.repeated) for m in await self._messages(card)]
        if shown := [Post(prompt.id, self._place.channel, sent[0]) for prompt in played.prompts]:
            database = self._services.database
            await database.write(lambda connection: posts.remember(connection, self.campaign, shown, is_card=False))

    async def _send_in_public(self, message: Message, *, or_in_channel: bool = True) -> int:
        try:
            return await self.sender.public(message)
        except DELIVERY_ERRORS as error:
            if not (self.saved and or_in_channel):
                raise
            log.warning("Could not answer interaction %s, so posting in its channel: %r", self._interaction.id, error)
            return await self._services.scene_cards.send(self._place.channel, message)

    async def _grey_out_in_public(self) -> None:
        source = self._interaction.message
        if self.spends and source and not self.sender.on_private_message and not missing_permissions(self._interaction):
            await self._services.scene_cards.grey_out(source, self.spends)

    async def _refresh_cards(self, played: PlayedAction, *, skip_here: bool) -> None:
        missing = missing_permissions(self._interaction)
        for channel in played.channels:
            if channel != self._place.channel or not (skip_here or missing):
                self._services.scene_cards.refresh(CardLocation(self._place.guild, self.campaign, channel))
        if missing and played.channels and any(event.scene for event in played.events):
            note = f"That counted, but the scene card cannot keep up until the bot has {missing} in this channel."
            await self.private(Card(Colour.WAITING, note))

    async def _messages(self, card: Card) -> list[Message]:
        packer = ControlPacker(self.campaign)
        made = messages(card, packer)
        await self._keep(packer)
        return made

    async def _keep(self, packer: ControlPacker) -> None:
        if packer.stash:
            guild, user = self._place.guild, self._interaction.user.id
            await self._services.database.write(lambda connection: stash.keep(connection, guild, user, packer.stash))
