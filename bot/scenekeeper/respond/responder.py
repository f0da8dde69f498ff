"""Deciding what goes to whom, and in which order, in answer to one interaction."""

import logging
from collections.abc import Awaitable, Callable, Container, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import TypeVar

import discord

from scenekeeper_rules.core.audience import ONLOOKER
from scenekeeper_rules.core.scene import ReadAloud, SceneStarted

from ..play.request import PlayedAction
from ..store import posts, stash
from ..store.campaigns import Place
from ..store.errors import Unavailable
from ..store.posts import Post
from ..ui.audiences import ActionReply
from ..ui.blocks import Button, Card, Colour, Divider, Form, Row, Slot
from ..ui.control import ControlPacker
from ..ui.markdown import Md, bold, md, mention, small
from ..ui.replies import done_card, without_controls, without_pictures
from ..ui.results import Detail
from ..ui.retry import Reopen
from .amending import Replacements, amended, replacements, revised_slots, slots_in
from .components import Message, messages, with_offer
from .forms import modal
from .illustrating import illustrated
from .permissions import missing_permissions
from .pings import ping_lines
from .retelling import Reteller, Retold, keys_of
from .scene_cards import CardLocation
from .sender import DELIVERY_ERRORS, InteractionSender, is_bad_payload
from .services import Services

log = logging.getLogger(__name__)

T = TypeVar("T")


def _is_done(panel: Card | None) -> bool:
    return panel is not None and panel.blocks == done_card().blocks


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
        reply = ActionReply(played.actor, played.campaign.gms, events, played.prompts, played.onlooker)
        played = replace(played, quiet=False) if played.quiet and not self._may_edit() else played
        detail = Detail(played.odds, played.quiet, await self._hints_due(played, reply))
        own, public = reply.split(detail)
        reteller, home = Reteller(self._services, self._place.guild, played, detail), None
        if (
            quiet
            and not played.prompts
            and not any(event.dice or event.matters() or event.audience for event in events)
        ):
            own, public = own or (None if panel else public), Card()
        elif not (card or reply.stub or played.repeated):
            with suppress(Unavailable):
                home = await reteller.home(reply.public, self._interaction)
        shown: list[Post] = []
        try:
            edited = await self._fill_in(reteller, *home, reply, public, panel, own) if home else None
            if not edited:
                shown = await self._post(played, reply, public, panel, own, private=private, card=card)
        finally:
            await self._refresh_cards(played, skip_here=card)
        await self._amend_in_public(reteller, played, shown, edited)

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

    def _may_edit(self) -> bool:
        """Whether the bot can keep a message here up to date, which answering an interaction does not show."""
        barred = self._services.scene_cards.lockouts.bars(self._place.channel)
        return not (barred or missing_permissions(self._interaction))

    async def _hints_due(self, played: PlayedAction, reply: ActionReply) -> set[str]:
        hints, guild = [hint for telling in reply.public for hint in telling.hints], self._place.guild
        if not (hints and guild):
            return set()
        return await self._services.hints.due(self._services.database, guild, self.campaign, played.actor.user, hints)

    async def _post(
        self,
        played: PlayedAction,
        reply: ActionReply,
        public: Card,
        panel: Card | None,
        own: Card | None,
        *,
        private: bool,
        card: bool,
    ) -> list[Post]:
        """Tells of an action in new messages, and returns what is to be remembered of them."""
        if not (panel or own) and (private or not (public.blocks or card)):
            own = done_card()
        elif own and (_is_done(panel) or (not panel and played.quiet and self._changes_own_result(reply))):
            # One private message says enough.
            panel, own = own, None
        await self._tell_actor(played, panel, own)
        read_first = any(isinstance(event, ReadAloud) for event in played.events)
        if card and not read_first:
            await self.repost_scene()
        try:
            shown = await self._tell_table(played, reply, public) if public.blocks else []
        finally:
            if card and read_first:
                await self.repost_scene()
        # Once the table has the result, a private card that says only "Done." is clutter.
        if _is_done(panel) and public.blocks and self.sender.edited_in_place:
            with self._carrying_on():
                await self.sender.withdraw()
        return shown

    def _changes_own_result(self, reply: ActionReply) -> bool:
        """Whether a result has been changed by a button on the private message that showed it."""
        edits = any(telling.result and telling.result.edit in ("replace", "add") for telling in reply.public)
        return edits and self.sender.on_private_message

    async def _fill_in(
        self,
        reteller: Reteller,
        post: Post,
        now: Retold,
        reply: ActionReply,
        public: Card,
        panel: Card | None,
        own: Card | None,
    ) -> Post | None:
        """Tells of an action in the earlier message that it belongs in. None if the bot may not edit that."""
        played, source = reteller.played, self._interaction.message
        is_pressed = source is not None and source.id == post.message_id
        if not (is_pressed or self._may_edit()):
            return None
        keys = keys_of(played, reply.public)
        await self._services.scene_cards.results.write(self.campaign, [post._replace(entity_id=key) for key in keys])
        # Whoever has another question waiting in that message has been pinged for it.
        public.pings -= {user for p in now.prompts if p.open and p.id not in keys for user in p.waiting_on}
        if is_pressed and await self._update(reteller, post):
            await self._tell_actor(played, None if _is_done(panel) else panel, own)
            await self._ping_for(played, public)
            return post
        # That message may be out of sight, so whoever acted is shown what has gone into it.
        link = f"https://discord.com/channels/{self._place.guild}/{post.channel}/{post.message_id}"
        where = small(Md(f"[The table sees this above]({link})"))
        if panel and not _is_done(panel):
            panel = Card(panel, Divider(), without_controls(public).blocks, where) if public.blocks else panel
        else:
            own = Card(public, where, own) if public.blocks else own or done_card()
            panel, own = (own, None) if panel or self._changes_own_result(reply) else (None, own)
        await self._tell_actor(played, panel, own)
        self._services.scene_cards.in_background(self._redraw(reteller, post, news=public))
        return post

    async def _update(self, reteller: Reteller, post: Post) -> bool:
        """Redraws the message whose control was used, as the answer. False if that cannot be done at once."""
        turn = self._services.scene_cards.amender.turn(post.message_id)
        if turn.locked():
            return False
        with self._carrying_on():
            async with turn:
                now = await reteller.retold(post)
                if now and now.card and await self.sender.update((await self._messages(now.card))[0]):
                    self._services.scene_cards.in_background(self._take_back_pings(now))
                    return True
        return False

    async def _redraw(
        self, reteller: Reteller, post: Post, moved: Sequence[Slot] = (), news: Card | None = None
    ) -> None:
        """Redraws a remembered message. If it cannot be edited and has `news` for the table, it is posted anew."""
        cards = self._services.scene_cards
        with self._carrying_on(), suppress(Unavailable):
            async with cards.amender.turn(post.message_id):
                now = await reteller.retold(post, moved)
                message = (await self._messages(now.card))[0] if now and now.card else None
                edited = message and await cards.amender.replace(post.channel, post.message_id, message)
                if news and news.blocks and not edited:
                    sent = [
                        await self._send_in_public(m) for m in ([message] if message else await self._messages(news))
                    ]
                    keys = now.keys if now and message else ()
                    await cards.results.write(self.campaign, [Post(key, post.channel, sent[0]) for key in keys])
            if now:
                await self._take_back_pings(now)
            if news:
                await self._ping_for(reteller.played, news)

    async def _ping_for(self, played: PlayedAction, card: Card) -> None:
        """Pings for a remembered message, and remembers the line so that it can be taken back."""
        key, here = posts.ping_key(played.campaign.action), self._place.channel
        if lines := await self._ping(card):
            await self._services.scene_cards.results.write(self.campaign, [Post(key, here, lines[0])])

    async def _take_back_pings(self, now: Retold) -> None:
        """Deletes a message's pings once nothing in it waits, since they would still say that something does."""
        if now.pings and not any(prompt.open for prompt in now.prompts):
            for ping in now.pings:
                await self._services.scene_cards.amender.delete(ping.channel, ping.message_id)
            keys = [ping.entity_id for ping in now.pings]
            with suppress(Unavailable):
                await self._services.database.write(lambda connection: posts.forget(connection, self.campaign, keys))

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

    async def _tell_table(self, played: PlayedAction, reply: ActionReply, card: Card) -> list[Post]:
        """Sends the public reply, and returns the message that shows each prompt and result."""
        made, here = await self._messages(card), self._place.channel
        sent = [await self._send_in_public(message, or_in_channel=not played.repeated) for message in made]
        if played.repeated:
            return []
        lines = await self._ping(card)
        slots = {prompt: at for message, at in zip(made, sent, strict=True) for prompt in message.prompts}
        shown = {prompt.id: slots.get(prompt.id, sent[0]) for prompt in played.prompts}
        has_result = any(t.is_prose or (t.result and not (played.quiet and t.routine)) for t in reply.public)
        if has_result and self._place.guild and not reply.stub and set(shown.values()) <= {sent[-1]}:
            shown = dict.fromkeys(keys_of(played, reply.public), sent[-1])
            shown |= {posts.ping_key(played.campaign.action): line for line in lines}
        return [Post(key, here, message_id) for key, message_id in shown.items()]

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

    async def _send_in_public(self, message: Message, *, or_in_channel: bool = True) -> int:
        try:
            return await self.sender.public(message)
        except DELIVERY_ERRORS as error:
            if not (self.saved and or_in_channel):
                raise
            log.warning("Could not answer interaction %s, so posting in its channel: %r", self._interaction.id, error)
            return await self._services.scene_cards.send(self._place.channel, message)

    async def _amend_in_public(
        self, reteller: Reteller, played: PlayedAction, shown: Sequence[Post], edited: Post | None
    ) -> None:
        """Updates the other messages that the action bears on, and remembers where things are now `shown`."""
        cards, here = self._services.scene_cards, self._place.channel
        revised = revised_slots(played, ONLOOKER, Detail(odds=played.odds, hints=()))
        earlier, remembered = await reteller.affected(list(revised))
        if played.prompts:
            await cards.results.write(self.campaign, shown)
        elif shown:
            cards.results.note(self.campaign, shown)
        may_edit, asked = not missing_permissions(self._interaction), {prompt.id for prompt in played.prompts}
        redrawn = {post.message_id: post for post in remembered}
        for message_id, post in redrawn.items():
            moved = [revised[p.entity_id] for p in earlier if p.message_id == message_id and p.entity_id in asked]
            if (may_edit or post.channel != here) and not (edited and edited.message_id == message_id):
                cards.in_background(self._redraw(reteller, post, moved))
        handled = {*redrawn, *([edited.message_id] if edited else [])}
        await self._amend_slots(revised, [post for post in earlier if post.message_id not in handled], handled)

    async def _amend_slots(self, revised: Mapping[int, Slot], earlier: Sequence[Post], redrawn: Container[int]) -> None:
        """Updates the slots of revised prompts, and greys out the control that was spent."""
        cards, here = self._services.scene_cards, self._place.channel
        may_edit = not missing_permissions(self._interaction)
        may_fetch = may_edit and self._interaction.app_permissions.read_message_history
        source = self._interaction.message if may_edit and not self.sender.on_private_message else None
        source = None if source and source.id in redrawn else source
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
        # A quiet card lists rolls that change nothing else.
        for channel in {*played.channels, self._place.channel} if played.quiet else played.channels:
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
