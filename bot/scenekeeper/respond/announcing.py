"""Deciding who is told what of a committed action, in which message and in which order."""

from collections.abc import Sequence
from contextlib import suppress

import discord

from scenekeeper_rules.core.events import Event
from scenekeeper_rules.core.scene import ReadAloud, SceneEnded, SceneStarted

from ..play.request import PlayedAction
from ..store import posts
from ..store.errors import Unavailable
from ..store.posts import Post
from ..ui.audiences import ActionReply
from ..ui.blocks import Card, Colour, Divider
from ..ui.markdown import Md, md, mention, small
from ..ui.replies import done_card, without_controls
from ..ui.results import Detail
from .amending import amended, revised_slots, slots_in
from .card_drawing import CardLocation
from .delivery import Delivery
from .permissions import missing_permissions
from .redrawing import Redrawer
from .retelling import Reteller, Retold, keys_of


def _is_done(panel: Card | None) -> bool:
    return panel is not None and panel.blocks == done_card().blocks


def _leads_up_to_the_card(events: Sequence[Event]) -> bool:
    """Whether an action that posts a scene card tells of something that is to be read before it."""
    start = next((place for place, event in enumerate(events) if isinstance(event, SceneStarted)), 0)
    has_prelude = any(event.matters() for event in events[:start])
    return has_prelude or any(isinstance(event, ReadAloud | SceneEnded) for event in events)


class Announcement:
    """The telling of one action, in new messages or in the earlier one that it belongs in."""

    def __init__(self, delivery: Delivery, played: PlayedAction, *, card: bool) -> None:
        """With `card`, the scene card is posted anew, and stands for the news of the scene's start."""
        self._out, self._played, self._with_card = delivery, played, card
        self._cards, self._here = delivery.services.scene_cards, delivery.place.channel
        events = [event for event in played.events if not (card and isinstance(event, SceneStarted))]
        self._reply = ActionReply(played.actor, played.campaign.gms, events, played.prompts, played.onlooker)
        # Where no card could show a roll, it is posted as ever.
        self._hushed = played.quiet and played.in_scene and delivery.may_edit()

    async def make(self, panel: Card | None, *, quiet: bool, private: bool) -> None:
        played, reply, hints = self._played, self._reply, await self._hints_due()
        own, public = reply.split(Detail(played.odds, self._hushed, hints))
        reteller = Reteller(self._out.services, self._out.place.guild, played, Detail(played.odds, played.quiet, hints))
        earlier, home = Redrawer(self._out, played, reteller), None
        is_minor = quiet and not (played.prompts or any(event.dice or event.matters() for event in played.events))
        if is_minor and panel and not public.blocks:
            # The panel shows what has changed.
            own = None
        elif is_minor and not any(event.audience for event in played.events):
            own, public = own or (None if panel else public), Card()
        elif not (self._with_card or reply.stub or played.repeated) and played.quiet == self._hushed:
            with suppress(Unavailable):
                home = await reteller.home(reply.public, self._out.interaction)
        shown: list[Post] = []
        try:
            edited = await self._fill_in(earlier, *home, public, panel, own) if home else None
            if not edited:
                shown = await self._post(public, panel, own, private=private)
        finally:
            await self._refresh_cards()
        await earlier.the_rest(shown, edited)

    async def _hints_due(self) -> set[str]:
        hints, services = [hint for telling in self._reply.public for hint in telling.hints], self._out.services
        if not (hints and self._out.place.guild):
            return set()
        user = self._played.actor.user
        return await services.hints.due(services.database, self._out.place.guild, self._out.campaign, user, hints)

    async def _post(self, public: Card, panel: Card | None, own: Card | None, *, private: bool) -> list[Post]:
        """Tells of the action in new messages, and returns what is to be remembered of them."""
        if not (panel or own) and (private or not (public.blocks or self._with_card)):
            own = done_card()
        elif own and (_is_done(panel) or (not panel and self._hushed and self._changes_own_result())):
            # One private message says enough.
            panel, own = own, None
        await self._tell_actor(panel, own)
        read_first = _leads_up_to_the_card(self._played.events)
        if self._with_card and not read_first:
            await self._out.repost_scene()
        try:
            shown = await self._tell_table(public) if public.blocks else []
        finally:
            if self._with_card and read_first:
                await self._out.repost_scene()
        # Once the table has the result, a private card that says only "Done." is clutter.
        if _is_done(panel) and public.blocks and self._out.sender.edited_in_place:
            with self._out.carrying_on():
                await self._out.sender.withdraw()
        return shown

    async def _fill_in(
        self, earlier: Redrawer, post: Post, now: Retold, public: Card, panel: Card | None, own: Card | None
    ) -> Post | None:
        """Tells of the action in the earlier message that it belongs in. None if the bot may not edit that."""
        source = self._out.interaction.message
        is_pressed = source is not None and source.id == post.message_id
        if not (is_pressed or self._out.may_edit()):
            return None
        keys = keys_of(self._played, self._reply.public)
        await self._cards.results.write(self._out.campaign, [post._replace(entity_id=key) for key in keys])
        # Whoever has another question waiting in that message has been pinged for it.
        public.pings -= {user for p in now.prompts if p.open and p.id not in keys for user in p.waiting_on}
        if is_pressed and await earlier.as_the_answer(post):
            await self._tell_actor(None if _is_done(panel) else panel, own)
            await earlier.ping_for(public)
        else:
            try:
                await self._echo(post, public, panel, own)
            finally:
                earlier.with_news(post, public)
        return post

    async def _echo(self, post: Post, public: Card, panel: Card | None, own: Card | None) -> None:
        """Shows the actor what goes into an earlier message, since that may be out of sight."""
        link = f"https://discord.com/channels/{self._out.place.guild}/{post.channel}/{post.message_id}"
        where = small(Md(f"[The table sees this above]({link})"))
        if panel and not _is_done(panel):
            panel = Card(panel, Divider(), without_controls(public).blocks, where) if public.blocks else panel
        else:
            own = Card(public, where, own) if public.blocks else own or done_card()
            panel, own = (own, None) if panel or self._changes_own_result() else (None, own)
        await self._tell_actor(panel, own)

    def _changes_own_result(self) -> bool:
        """Whether a result has been changed by a button on the private message that showed it."""
        edits = any(telling.result and telling.result.edit in ("replace", "add") for telling in self._reply.public)
        return edits and self._out.sender.on_private_message

    async def _tell_actor(self, panel: Card | None, own: Card | None) -> None:
        source = self._out.interaction.message
        with self._out.carrying_on():
            if panel:
                await self._out.private(panel, in_place=True)
            elif source and self._out.sender.can_edit_in_place:
                fresh = await self._out.drawn(list(revised_slots(self._played, self._played.actor).values()))
                if self._out.spends or slots_in(source) & fresh.keys():
                    await self._out.sender.private(amended(source, fresh, self._out.spends), in_place=True)
        with self._out.carrying_on():
            if own:
                await self._out.private(own)

    async def _tell_table(self, card: Card) -> list[Post]:
        """Sends the public reply, and returns the message that shows each prompt and result."""
        played, reply = self._played, self._reply
        made, here = await self._out.messages(card), self._here
        sent = [await self._out.send_in_public(message, or_in_channel=not played.repeated) for message in made]
        if played.repeated:
            return []
        lines = await self._out.ping(card)
        slots = {prompt: at for message, at in zip(made, sent, strict=True) for prompt in message.prompts}
        shown = {prompt.id: slots.get(prompt.id, sent[0]) for prompt in played.prompts}
        may_change = any(t.is_prose or (t.result and not (self._hushed and t.routine)) for t in reply.public)
        if may_change and self._out.place.guild and not reply.stub and set(shown.values()) <= {sent[-1]}:
            shown = dict.fromkeys(keys_of(played, reply.public), sent[-1])
            shown |= {posts.ping_key(played.campaign.action): line for line in lines}
        return [Post(key, here, message_id) for key, message_id in shown.items()]

    async def _refresh_cards(self) -> None:
        played, missing = self._played, missing_permissions(self._out.interaction)
        # A quiet card lists rolls that change nothing else.
        for channel in {*played.channels, self._here} if self._hushed else played.channels:
            if channel != self._here or not (self._with_card or missing):
                self._cards.refresh(CardLocation(self._out.place.guild, self._out.campaign, channel))
        if missing and played.channels and any(event.scene for event in played.events):
            note = f"That counted, but the scene card cannot keep up until the bot has {missing} in this channel."
            await self._out.private(Card(Colour.WAITING, note))
        elif not missing and (cure := self._cure_for_lockout()):
            with self._out.carrying_on():
                await self._out.private(Card(Colour.WAITING, cure))

    def _cure_for_lockout(self) -> str | None:
        """What to tell the first player to act in a private thread since the bot was locked out of it."""
        here, lockouts = self._out.interaction.channel, self._cards.lockouts
        if not (isinstance(here, discord.Thread) and here.is_private() and lockouts.take_news(here.id)):
            return None
        bot = self._out.interaction.client.user
        return md(
            "That counted, but the bot cannot update its cards because it is not a member of this private thread. "
            "Mention {} in a message here, and the scene card catches up with the next action.",
            mention(bot.id if bot else self._out.interaction.application_id),
        )
