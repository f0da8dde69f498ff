"""Deciding what goes to whom, and in which order, in answer to one interaction."""

import logging
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TypeVar

import discord

from scenekeeper_rules.core.audience import ONLOOKER
from scenekeeper_rules.core.scene import SceneStarted

from ..play.request import PlayedAction
from ..store import posts, stash
from ..store.campaigns import Place
from ..store.posts import Post
from ..ui.audiences import tell
from ..ui.blocks import Button, Card, Colour, Form, Row, Slot
from ..ui.control import ControlPacker
from ..ui.markdown import bold, md, mention
from ..ui.replies import done_card, without_pictures
from ..ui.retry import Reopen
from .amending import Replacements, amended, replacements, revised_slots, slots_in
from .components import Message, messages, with_offer
from .forms import modal
from .illustrating import illustrated
from .permissions import missing_permissions
from .pings import ping_lines
from .scene_cards import CardLocation
from .sender import DELIVERY_ERRORS, InteractionSender, is_bad_payload
from .services import Services

log = logging.getLogger(__name__)

T = TypeVar("T")


class Responder:
    """Everything that is sent in answer to one interaction: to its user, to the table and to earlier messages."""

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
        """Tells everyone of a committed action. It reaches the table even if its interaction cannot be answered."""
        events = [event for event in played.events if not (card and isinstance(event, SceneStarted))]
        own, public = tell(played.actor, played.campaign.gms, events, played.prompts, played.onlooker)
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
            await self._tell_actor(played, panel, own)
            if card:
                await self.repost_scene()
            shown = await self._tell_table(played, public) if public.blocks else []
            if spent and self.sender.edited_in_place:
                with self._carrying_on():
                    await self.sender.withdraw()
        finally:
            await self._refresh_cards(played, skip_here=card)
        revised = revised_slots(played, ONLOOKER)
        await self._amend_in_public(revised, await self._move_posts(list(revised), shown))

    async def private(self, card: Card, *, in_place: bool = False) -> None:
        await self._deliver(card, lambda message: self.sender.private(message, in_place=in_place))

    async def public(self, card: Card) -> list[int]:
        """Posts a card and its pings, and returns the id of each message."""
        return [*await self._deliver(card, self._send_in_public), *await self._ping(card)]

    async def ask(self, form: Form) -> None:
        packer = ControlPacker(self.campaign)
        packed = Reopen(title=form.title, custom_id=packer.pack(form.control), questions=tuple(form.questions))
        await self._keep(packer)
        await self.open_form(packed)

    async def open_form(self, form: Reopen) -> None:
        """Opens a form or, where this answer cannot be one, offers a button that does."""
        packer = ControlPacker(self.campaign)
        made = modal(form.title, form.custom_id, form.questions, packer)
        await self._keep(packer)
        if not (await self.sender.form(made) or await self._offer_under_panel(form)):
            await self.private(Card(Colour.WAITING, bold(form.title), Row(Button("Continue", form, "primary"))))

    async def repost_scene(self) -> bool:
        spot = CardLocation(self._place.guild, self.campaign, self._place.channel)
        return await self._services.scene_cards.repost(spot, self._send_in_public)

    async def _offer_under_panel(self, form: Reopen) -> bool:
        """Puts a form's button under the panel whose select asked for it, so that its answers redraw that panel."""
        panel, packer = self.sender.copyable_panel, ControlPacker(self.campaign)
        if not (panel and self.sender.from_select and self.sender.can_edit_in_place) or self.saved:
            return False
        offer = with_offer(panel, Button(f"Continue: {form.title}", form, "primary"), packer)
        if offer:
            await self._keep(packer)
            await self.sender.private(offer, in_place=True)
        return offer is not None

    async def _tell_actor(self, played: PlayedAction, panel: Card | None, own: Card | None) -> None:
        source = self._interaction.message
        with self._carrying_on():
            if panel:
                await self.private(panel, in_place=True)
            elif source and self.sender.can_edit_in_place:
                fresh = await self._drawn(list(revised_slots(played, played.actor).values()))
                if self.spends or slots_in(source) & fresh.keys():
                    await self.sender.private(amended(source, fresh, self.spends), in_place=True)
        with self._carrying_on():
            if own:
                await self.private(own)

    @contextmanager
    def _carrying_on(self) -> Iterator[None]:
        try:
            yield
        except DELIVERY_ERRORS as error:
            level = logging.ERROR if is_bad_payload(error) else logging.WARNING
            log.log(level, "Could not finish answering interaction %s: %r", self._interaction.id, error)

    async def _deliver(self, card: Card, send: Callable[[Message], Awaitable[T]]) -> list[T]:
        try:
            return [await send(message) for message in await self._messages(card)]
        except discord.HTTPException as error:
            plainer = without_pictures(card) if is_bad_payload(error) else None
            if plainer is None:
                raise
            return await self._deliver(plainer, send)

    async def _tell_table(self, played: PlayedAction, card: Card) -> list[Post]:
        """Sends the public reply, and returns the message that shows each prompt."""
        made = await self._messages(card)
        sent = [await self._send_in_public(message, or_in_channel=not played.repeated) for message in made]
        if not played.repeated:
            await self._ping(card)
        slots = {prompt: at for message, at in zip(made, sent, strict=True) for prompt in message.prompts}
        return [Post(prompt.id, self._place.channel, slots.get(prompt.id, sent[0])) for prompt in played.prompts]

    async def _ping(self, card: Card) -> list[int]:
        """Notifies those whom a card that has been posted pings. If that fails, the card still stands."""
        sent = []
        with self._carrying_on():
            for line in ping_lines(card):
                try:
                    sent.append(await self.sender.ping(line))
                except DELIVERY_ERRORS:
                    sent.append(await self._services.scene_cards.ping(self._place.channel, line))
        return sent

    async def _move_posts(self, revised: Sequence[int], shown: Sequence[Post]) -> list[Post]:
        """Remembers where prompts are now `shown`, and returns where the `revised` ones had been."""
        database = self._services.database
        earlier = await database.read(lambda c: posts.showing(c, self.campaign, revised)) if revised else {}
        if shown:
            await database.write(lambda connection: posts.remember(connection, self.campaign, shown, is_card=False))
        return list(earlier.values())

    async def _send_in_public(self, message: Message, *, or_in_channel: bool = True) -> int:
        try:
            return await self.sender.public(message)
        except DELIVERY_ERRORS as error:
            if not (self.saved and or_in_channel):
                raise
            log.warning("Could not answer interaction %s, so posting in its channel: %r", self._interaction.id, error)
            return await self._services.scene_cards.send(self._place.channel, message)

    async def _amend_in_public(self, revised: Mapping[int, Slot], earlier: Sequence[Post]) -> None:
        """Updates the messages that show revised prompts, and greys out the control that was spent."""
        cards, here = self._services.scene_cards, self._place.channel
        may_edit = not missing_permissions(self._interaction)
        may_fetch = may_edit and self._interaction.app_permissions.read_message_history
        source = self._interaction.message if may_edit and not self.sender.on_private_message else None
        slots: dict[tuple[int, int], list[Slot]] = {}
        for post in earlier:
            slots.setdefault((post.channel, post.message_id), []).append(revised[post.entity_id])
        if source and slots_in(source):
            slots.pop((here, source.id), None)
            if revised or self.spends:
                fresh = await self._drawn(list(revised.values()))
                at_hand = None if may_fetch else source
                cards.in_background(cards.amender.amend(here, source.id, fresh, self.spends, at_hand))
        elif source and self.spends:
            cards.in_background(cards.grey_out(source, self.spends))
        for (channel, message_id), shown in slots.items():
            if may_fetch or channel != here:
                cards.in_background(cards.amender.amend(channel, message_id, await self._drawn(shown)))

    async def _drawn(self, slots: Sequence[Slot]) -> Replacements:
        packer = ControlPacker(self.campaign)
        made = replacements(slots, packer)
        await self._keep(packer)
        return made

    async def _refresh_cards(self, played: PlayedAction, *, skip_here: bool) -> None:
        missing = missing_permissions(self._interaction)
        for channel in played.channels:
            if channel != self._place.channel or not (skip_here or missing):
                self._services.scene_cards.refresh(CardLocation(self._place.guild, self.campaign, channel))
        if missing and played.channels and any(event.scene for event in played.events):
            note = f"That counted, but the scene card cannot keep up until the bot has {missing} in this channel."
            await self.private(Card(Colour.WAITING, note))
        elif not missing and (cure := self._cure_for_lockout()):
            with self._carrying_on():
                await self.private(Card(Colour.WAITING, cure))

    def _cure_for_lockout(self) -> str | None:
        """What to tell the first player to act in a private thread since the bot was locked out of it."""
        here, lockouts = self._interaction.channel, self._services.scene_cards.lockouts
        if not (isinstance(here, discord.Thread) and here.is_private() and lockouts.take_news(here.id)):
            return None
        bot = self._interaction.client.user
        return md(
            "That counted, but the bot cannot update its cards because it is not a member of this private thread. "
            "Mention {} in a message here, and the scene card catches up with the next action.",
            mention(bot.id if bot else self._interaction.application_id),
        )

    async def _messages(self, card: Card) -> list[Message]:
        packer = ControlPacker(self.campaign)
        made = messages(await illustrated(self._services.database, self._place.guild, self.campaign, card), packer)
        await self._keep(packer)
        return made

    async def _keep(self, packer: ControlPacker) -> None:
        if packer.stash:
            guild, user = self._place.guild, self._interaction.user.id
            await self._services.database.write(lambda connection: stash.keep(connection, guild, user, packer.stash))
