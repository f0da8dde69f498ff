"""Keeping each channel's scene card in step with the database. A failed refresh loses nothing."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from datetime import timedelta
from weakref import WeakValueDictionary

import discord

from ..play.request import GameRegistry
from ..settings import Config
from ..store import posts, stash
from ..store.database import Database
from ..store.errors import Unavailable
from ..store.posts import Post
from ..ui.blocks import Card
from ..ui.control import ControlPacker
from ..ui.game import CardSet
from ..ui.markdown import small
from .amending import MessageAmender
from .card_drawing import CardDrawer, CardLocation
from .card_edits import CardEdits, Drawing
from .components import Message, greyed_out, messages
from .error_codes import THREAD_ARCHIVED, UNKNOWN_CHANNEL, UNKNOWN_MESSAGE
from .lockouts import Lockouts
from .pace import RequestPacer
from .pings import PingLine
from .result_posts import ResultPosts
from .sender import DELIVERY_ERRORS, is_gone

log = logging.getLogger(__name__)

Send = Callable[[Message], Awaitable[int]]
# The message is gone, its thread is archived, or it is too old for more edits. A new message works each time.
_CANNOT_EDIT = (UNKNOWN_MESSAGE, THREAD_ARCHIVED, 30046)
# Each waits one pause longer than the last.
_RETRIES = 10
# Discord takes about three edits in six seconds of messages this old, so an old card waits this many pauses.
_OLD, _OLD_PAUSES = timedelta(hours=1), 3
# Edits by token need no share of Discord's limit. They take turns only so that drawing cards cannot crowd out replies.
_LEAST_TOKEN_RATE = 40


def _is_old(post: Post) -> bool:
    return discord.utils.utcnow() - discord.utils.snowflake_time(post.message_id) > _OLD


class SceneCards:
    """The bot's live scene cards, each redrawn from the database in the background."""

    def __init__(
        self,
        client: discord.Client,
        database: Database,
        house: GameRegistry,
        cards: Mapping[str, CardSet],
        config: Config,
    ) -> None:
        self._client, self._database = client, database
        self.drawer, self.edits = CardDrawer(client, database, house, cards), CardEdits(client)
        # Where cards are not to wait at all, as in the demo, they do not wait for each other either.
        self._pause, rate = config.card_pause, config.card_rate if config.card_pause else 0
        self._pace, self._token_pace = RequestPacer(rate), RequestPacer(rate and max(rate, _LEAST_TOKEN_RATE))
        self.behind: set[CardLocation] = set()
        self._refreshing: dict[CardLocation, asyncio.Task[None]] = {}
        self._turns: WeakValueDictionary[tuple[CardLocation, str], asyncio.Lock] = WeakValueDictionary()
        self._edits: set[asyncio.Task[None]] = set()
        self._old: set[CardLocation] = set()
        self._closing = False
        self.lockouts = Lockouts(client)
        self.amender = MessageAmender(client, self.lockouts)
        self.results = ResultPosts(database, config.card_pause)

    def refresh(self, spot: CardLocation) -> None:
        """Redraws a card soon, and at most once a pause however many ask."""
        self.behind.add(spot)
        if spot not in self._refreshing:
            self._refreshing[spot] = asyncio.create_task(self._catch_up(spot))

    def in_background(self, edit: Coroutine[None, None, None]) -> None:
        """Starts an edit that no reply should wait for, since Discord can hold up that of an old message."""
        task = asyncio.create_task(edit)
        self._edits.add(task)
        task.add_done_callback(self._edit_ended)

    async def repost(self, spot: CardLocation, send: Send) -> bool:
        """Sends the card anew and retires the old one. False if no scene is open."""
        async with self._posting(spot):
            wanted = await self.drawer.wanted(spot)
            if wanted.drawing is None:
                if wanted.finished:
                    self.refresh(spot)
                return False
            await self._post(spot, wanted.scene, wanted.drawing, send)
        if wanted.post:
            self.in_background(self._retire_moved(spot, wanted.post))
        if wanted.finished:
            self.refresh(spot)
        return True

    async def send(self, channel: int, message: Message) -> int:
        """Posts through the channel, with the bot's own permissions."""
        destination = self._client.get_partial_messageable(channel)
        with self.lockouts.watching(channel):
            sent = await destination.send(view=message.view, files=message.files(), allowed_mentions=message.mentions)
        return sent.id

    async def edit(self, channel: int, message_id: int, message: Message) -> None:
        """Edits through the channel, with the bot's own permissions."""
        partial = self._client.get_partial_messageable(channel).get_partial_message(message_id)
        with self.lockouts.watching(channel):
            await partial.edit(view=message.view, allowed_mentions=message.mentions)

    async def ping(self, channel: int, line: PingLine) -> int:
        """Posts a ping through the channel, and returns its id."""
        destination = self._client.get_partial_messageable(channel)
        with self.lockouts.watching(channel):
            return (await destination.send(line.content, allowed_mentions=line.mentions, suppress_embeds=True)).id

    async def grey_out(self, message: discord.Message, custom_id: str) -> None:
        """Disables a spent control's row. If that fails, pressing it only says that it is out of date."""
        if self.edits.is_card(message.id):
            # It is redrawn anyway, and this copy is from before the action.
            return
        try:
            await self._edit(Post(0, message.channel.id, message.id), greyed_out(message, custom_id))
        except DELIVERY_ERRORS as error:
            log.warning("Could not grey out a control in channel %s: %r", message.channel.id, error)

    async def close(self, patience: float) -> None:
        """Lets the cards and messages that are behind catch up, for so long."""
        self._closing = True
        if tasks := [*self._refreshing.values(), *self._edits]:
            _, late = await asyncio.wait(tasks, timeout=patience)
            for task in late:
                task.cancel()
        await self.results.close()

    def _posting(self, spot: CardLocation) -> asyncio.Lock:
        """The lock on which message is the card. Replies wait for it, so it is never held during an edit."""
        return self._turns.setdefault((spot, "posting"), asyncio.Lock())

    def _editing(self, spot: CardLocation) -> asyncio.Lock:
        """The lock that keeps a card's edits in order."""
        return self._turns.setdefault((spot, "editing"), asyncio.Lock())

    def _edit_ended(self, task: asyncio.Task[None]) -> None:
        self._edits.remove(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("Could not edit a message", exc_info=error)

    async def _catch_up(self, spot: CardLocation) -> None:
        failures = 0
        try:
            while spot in self.behind:
                await (self._token_pace if self.edits.has_token_in(spot.channel) else self._pace).wait()
                self.behind.remove(spot)
                failures = failures + 1 if await self._failed_for_now(spot) else 0
                if 0 < failures <= _RETRIES and not self._closing:
                    self.behind.add(spot)
                pauses = max(min(failures + 1, _RETRIES), _OLD_PAUSES if spot in self._old else 1)
                for _ in range(pauses):
                    await asyncio.sleep(self._pause)
                    if self._closing:
                        break
        finally:
            self._old.discard(spot)
            del self._refreshing[spot]

    async def _failed_for_now(self, spot: CardLocation) -> bool:
        """Updates the card, and says whether to try again. Not after a refusal: Discord bans a bot for too many."""
        try:
            async with self._editing(spot):
                await self._update(spot)
        except (*DELIVERY_ERRORS, Unavailable) as error:
            log.warning("The scene card in channel %s is behind: %r", spot.channel, error)
            return not isinstance(error, discord.HTTPException) or error.status == 429 or error.status >= 500
        except Exception:
            log.exception("Could not draw the scene card in channel %s", spot.channel)
        return False

    async def _update(self, spot: CardLocation) -> None:
        async with self._posting(spot):
            wanted = await self.drawer.wanted(spot)
        for post, card in wanted.finished:
            await self._retire(spot, post, card)
        if wanted.finished:
            ended = [post.entity_id for post, _ in wanted.finished]
            await self._database.write(lambda connection: posts.forget(connection, spot.campaign, ended))
        if wanted.drawing is None:
            return
        (self._old.add if wanted.post and _is_old(wanted.post) else self._old.discard)(spot)
        try:
            if not (wanted.post and await self._show(spot, wanted.post, wanted.drawing)):
                await self._replace(spot, wanted.post)
        except discord.HTTPException as error:
            if error.code != UNKNOWN_CHANNEL:
                raise
            await self._database.write(lambda connection: posts.forget(connection, spot.campaign, [wanted.scene]))

    async def _replace(self, spot: CardLocation, lost: Post | None) -> None:
        """Posts a card for one that is missing or cannot be edited, unless someone has done so meanwhile."""
        async with self._posting(spot):
            wanted = await self.drawer.wanted(spot)
            if wanted.drawing and wanted.post == lost and not self.lockouts.bars(spot.channel):
                await self._post(spot, wanted.scene, wanted.drawing, lambda fresh: self.send(spot.channel, fresh))

    async def _message(self, spot: CardLocation, card: Card) -> Message:
        packer = ControlPacker(spot.campaign)
        first, *rest = messages(card, packer, single=True)
        if rest:
            log.error("The scene card in channel %s does not fit one message, and was cut", spot.channel)
        if packer.stash:
            await self._database.write(lambda connection: stash.keep(connection, spot.guild, 0, packer.stash))
        return first

    async def _post(self, spot: CardLocation, scene: int, drawing: Drawing, send: Send) -> None:
        post = Post(scene, spot.channel, await send(await self._message(spot, drawing.card)))
        self.edits.note_shown(post.message_id, drawing)
        await self._database.write(lambda connection: posts.remember(connection, spot.campaign, [post], is_card=True))

    async def _show(self, spot: CardLocation, post: Post, drawing: Drawing) -> bool:
        """As `_edit`, unless that would change nothing."""
        if self.edits.is_shown(post.message_id, drawing):
            return True
        edited = await self._edit(post, await self._message(spot, drawing.card))
        if edited and not self.lockouts.bars(post.channel):
            self.edits.note_shown(post.message_id, drawing)
        return edited

    async def _edit(self, post: Post, message: Message) -> bool:
        """Edits a card. False if it has to be posted anew."""
        try:
            if not (await self.edits.by_token(post.message_id, message) or self.lockouts.bars(post.channel)):
                await self.edit(post.channel, post.message_id, message)
        except discord.HTTPException as error:
            if error.code not in _CANNOT_EDIT:
                raise
            return False
        return True

    async def _retire_moved(self, spot: CardLocation, post: Post) -> None:
        async with self._editing(spot):
            await self._retire(spot, post, Card(small("The scene card has moved further down.")))

    async def _retire(self, spot: CardLocation, post: Post, card: Card) -> None:
        try:
            await self._edit(post, await self._message(spot, card))
        except DELIVERY_ERRORS as error:
            if not is_gone(error):
                log.warning("Could not retire a scene card in channel %s: %r", spot.channel, error)
        finally:
            self.edits.forget(post.message_id)
