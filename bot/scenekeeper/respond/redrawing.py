"""Bringing earlier messages up to date with an action: whole if they show a result, and otherwise slot by slot."""

from collections.abc import Container, Mapping, Sequence
from contextlib import suppress

from sqlalchemy import Connection

from scenekeeper_rules.core.audience import ONLOOKER
from scenekeeper_rules.core.base_prompt import BasePrompt

from ..play.request import PlayedAction
from ..store import posts
from ..store.errors import Unavailable
from ..store.posts import Post
from ..ui.blocks import Card, Slot
from ..ui.replies import slot_of
from ..ui.results import Detail
from .amending import revised_slots, slots_in
from .delivery import Delivery
from .permissions import missing_permissions
from .pings import ping_lines
from .retelling import Reteller, Retold


class Redrawer:
    """The edits that one action makes to messages that were sent before it."""

    def __init__(self, delivery: Delivery, played: PlayedAction, reteller: Reteller) -> None:
        self._out, self._played, self._reteller = delivery, played, reteller
        self._cards, self._here = delivery.services.scene_cards, delivery.place.channel

    async def as_the_answer(self, post: Post) -> bool:
        """Redraws the message whose control was used, as the answer. False if that cannot be done at once."""
        turn = self._cards.amender.turn(post.message_id)
        if turn.locked():
            return False
        with self._out.carrying_on(), suppress(Unavailable):
            async with turn:
                now = await self._reteller.retold(post)
                if now and now.card and await self._out.sender.update((await self._out.messages(now.card))[0]):
                    self._cards.in_background(self._revise_pings(now))
                    return True
        return False

    def with_news(self, post: Post, news: Card) -> None:
        """Redraws a message in the background and pings for its news. If it cannot be edited, it is posted anew."""
        self._cards.in_background(self._with_news(post, news))

    async def ping_for(self, news: Card) -> None:
        """Pings for a remembered message, and remembers the line so that it can be taken back."""
        if lines := await self._out.ping(news):
            key = posts.ping_key(self._played.campaign.action)
            await self._cards.results.write(self._out.campaign, [Post(key, self._here, lines[0])])

    async def the_rest(self, shown: Sequence[Post], edited: Post | None) -> None:
        """Updates the other messages that the action bears on, and remembers where things are now `shown`."""
        played = self._played
        revised = revised_slots(played, ONLOOKER, Detail(odds=played.odds, hints=()))
        earlier, remembered = await self._reteller.affected(list(revised))
        earlier = await self._less_spent_lines(earlier, revised)
        if played.prompts:
            await self._cards.results.write(self._out.campaign, shown)
        elif shown:
            self._cards.results.note(self._out.campaign, shown)
        handled, asked = {edited.message_id} if edited else set(), {prompt.id for prompt in played.prompts}
        for post in remembered:
            if post.message_id not in handled and (post.channel != self._here or self._out.may_edit()):
                there = (each.entity_id for each in earlier if each.message_id == post.message_id)
                self._cards.in_background(self._without_news(post, [revised[key] for key in there if key in asked]))
            handled.add(post.message_id)
        await self._amend_slots(revised, [post for post in earlier if post.message_id not in handled], handled)

    async def _less_spent_lines(self, earlier: list[Post], revised: Mapping[int, Slot]) -> list[Post]:
        """Deletes the line of each prompt that was asked by a ping alone and no longer waits. Returns the others."""
        campaign, database = self._out.campaign, self._out.services.database
        closed = [post for post in earlier if not revised[post.entity_id].waiting]

        def find(connection: Connection) -> dict[Post, list[int]]:
            keys = {post: posts.keys_in(connection, campaign, post) for post in closed}
            return {post: found for post, found in keys.items() if any(map(posts.is_ping, found))}

        if not closed or not (lines := await database.read(find)):
            return earlier
        keys = [key for found in lines.values() for key in found]
        await database.write(lambda connection: posts.forget(connection, campaign, keys))
        for line in lines:
            self._cards.in_background(self._cards.amender.delete(line.channel, line.message_id))
        return [post for post in earlier if post not in lines]

    async def _with_news(self, post: Post, news: Card) -> None:
        with self._out.carrying_on():
            async with self._cards.amender.turn(post.message_id):
                now, edited = await self._edit(post)
                if news.blocks and not edited:
                    await self._post_anew(now, news)
            await self._revise_pings(now)
            await self.ping_for(news)

    async def _without_news(self, post: Post, moved: Sequence[Slot]) -> None:
        async with self._cards.amender.turn(post.message_id):
            now, _ = await self._edit(post, moved)
        await self._revise_pings(now)

    async def _edit(self, post: Post, moved: Sequence[Slot] = ()) -> tuple[Retold | None, bool]:
        """Returns what the message should show, if that can be read, and whether it now does."""
        try:
            now = await self._reteller.retold(post, moved)
            made = await self._out.messages(now.card) if now and now.card else []
        except Unavailable:
            return None, False
        return now, bool(made) and await self._cards.amender.replace(post.channel, post.message_id, made[0])

    async def _post_anew(self, now: Retold | None, news: Card) -> None:
        """Posts all that a lost message told or, if that cannot be had, only the news."""
        card, keys = (now.card, now.keys) if now and now.card else (news, ())
        *_, last = [await self._out.send_in_public(message) for message in await self._out.messages(card)]
        await self._cards.results.write(self._out.campaign, [Post(key, self._here, last) for key in keys])

    async def _revise_pings(self, now: Retold | None) -> None:
        """Rewords each of a message's pings as its questions are answered, and deletes it once none of them waits."""
        if not (now and now.pings):
            return
        waiting = [prompt for prompt in now.prompts if prompt.open]
        if waiting and not any(not prompt.open and prompt.id in self._played.changes for prompt in now.prompts):
            return
        # A user is on one line: that of the action which asked them first, or else the first line.
        lines: dict[int, list[BasePrompt]] = {
            ping.entity_id: [] for ping in sorted(now.pings, key=lambda p: p.message_id)
        }
        asked, first = {prompt.id for prompt in self._played.prompts}, next(iter(lines.values()))
        pinged = {user for prompt in waiting if prompt.id not in asked for user in prompt.waiting_on}
        homes: dict[frozenset[int], list[BasePrompt]] = {}
        for prompt in sorted(waiting, key=lambda prompt: prompt.id):
            # What has just been asked of anyone else gets a line of its own.
            if pinged & {*prompt.waiting_on}:
                own = lines.get(posts.ping_key(prompt.revision), first)
                homes.setdefault(frozenset(prompt.waiting_on), own).append(prompt)
        spent = []
        for ping in now.pings:
            if line := next(ping_lines(Card(map(slot_of, lines[ping.entity_id]))), None):
                await self._cards.amender.reword(ping.channel, ping.message_id, line)
            else:
                await self._cards.amender.delete(ping.channel, ping.message_id)
                spent.append(ping.entity_id)
        if spent:
            with suppress(Unavailable):
                await self._out.services.database.write(
                    lambda connection: posts.forget(connection, self._out.campaign, spent)
                )

    async def _amend_slots(self, revised: Mapping[int, Slot], earlier: Sequence[Post], redrawn: Container[int]) -> None:
        """Updates the slots of revised prompts, and greys out the control that was spent."""
        cards, here = self._cards, self._here
        may_edit = not missing_permissions(self._out.interaction)
        may_fetch = may_edit and self._out.interaction.app_permissions.read_message_history
        source = self._out.interaction.message if may_edit and not self._out.sender.on_private_message else None
        source = None if source and source.id in redrawn else source
        slots: dict[tuple[int, int], list[Slot]] = {}
        for post in earlier:
            slots.setdefault((post.channel, post.message_id), []).append(revised[post.entity_id])
        if source and slots_in(source):
            slots.pop((here, source.id), None)
            if revised or self._out.spends:
                fresh = await self._out.drawn(list(revised.values()))
                at_hand = None if may_fetch else source
                cards.in_background(cards.amender.amend(here, source.id, fresh, self._out.spends, at_hand))
        elif source and self._out.spends:
            cards.in_background(cards.grey_out(source, self._out.spends))
        for (channel, message_id), shown in slots.items():
            if may_fetch or channel != here:
                cards.in_background(cards.amender.amend(channel, message_id, await self._out.drawn(shown)))
