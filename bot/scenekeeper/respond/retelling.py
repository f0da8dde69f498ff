"""Finding the earlier message that an action belongs in, and drawing such a message again from the log."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

import discord
from sqlalchemy import Connection

from scenekeeper_rules.core.base_prompt import BasePrompt
from scenekeeper_rules.core.events import Event, Noted
from scenekeeper_rules.core.moves.undo import Undone
from scenekeeper_rules.core.scene import ReadAloud, SceneEnded, SceneStarted
from scenekeeper_rules.prep.events import SceneStocked

from ..play.request import PlayedAction
from ..play.retelling import Told, told_by
from ..store import posts
from ..store.posts import Post
from ..store.source import StoredSource
from ..ui.blocks import Card, Slot
from ..ui.fitting import fit
from ..ui.replies import retold, tellings
from ..ui.results import Detail
from ..ui.tellings import Telling, composed
from .card_drawing import CardLocation
from .services import Services

# After so long, the table's talk has most likely carried a message out of sight.
_STILL_NEW = timedelta(minutes=3)


@dataclass(frozen=True, slots=True)
class Retold:
    """A remembered message as it should now be."""

    # None if it has outgrown its message.
    card: Card | None
    keys: Sequence[int]
    prompts: Sequence[BasePrompt]
    # The lines that have pinged for it.
    pings: Sequence[Post]


def keys_of(played: PlayedAction, told: Sequence[Telling]) -> list[int]:
    """All that the message which tells this action is to be found by."""
    about = (telling.result.of for telling in told if telling.result and telling.result.of)
    return [posts.action_key(played.campaign.action), *dict.fromkeys(about), *(p.id for p in played.prompts)]


def _less_its_title(events: Sequence[Event]) -> Sequence[Event]:
    """An action's events as they were first told: a prepared scene leaves the news of its start to its card."""
    is_prepared = any(isinstance(event, ReadAloud | SceneStocked) for event in events)
    return [event for event in events if not (is_prepared and isinstance(event, SceneStarted))]


class Reteller:
    """The remembered messages that one action bears on."""

    def __init__(self, services: Services, guild: int, played: PlayedAction, detail: Detail) -> None:
        self._services, self._guild, self.played = services, guild, played
        self._detail = detail

    async def home(self, told: Sequence[Telling], here: discord.Interaction) -> tuple[Post, Retold] | None:
        """The message here that the action's reply goes into, if there is one and it has room, and how it then is."""
        first = next(
            (t for t in told if (t.blocks or t.result) and not (t.is_prose or isinstance(t.thing, Noted))), None
        )
        edit = first and first.result and first.result.edit
        if not (first and edit) or any(isinstance(t.thing, SceneStarted | SceneEnded) for t in told):
            return None
        if edit == "gather" and not self.played.prompts and any(isinstance(t.thing, Noted) for t in told):
            # It only follows from the bookkeeping, which has nothing to do with the last action's message.
            return None
        wanted, pressed = self._wanted(first), None
        if edit == "add" and here.message and not here.message.flags.ephemeral:
            pressed = Post(0, here.message.channel.id, here.message.id)
        if not (wanted or pressed):
            return None
        keys = keys_of(self.played, told)

        def find(connection: Connection) -> tuple[Post, Retold] | None:
            shown = posts.showing(connection, self.played.campaign.id, wanted)
            post = next((shown[k] for k in wanted if k in shown and shown[k].channel == here.channel_id), pressed)
            now = post and self._retold(connection, post, keys)
            return (post, now) if post and now and now.card else None

        await self._services.scene_cards.results.write()
        found = await self._services.database.read(find)
        return found if found and (edit != "gather" or self._may_gather(*found, here)) else None

    async def retold(self, post: Post, settled: Sequence[Slot] = ()) -> Retold | None:
        """The message as it should now be, with these slots at its end. None if it is not remembered."""
        return await self._services.database.read(lambda connection: self._retold(connection, post, (), settled))

    async def affected(self, revised: Sequence[int]) -> tuple[list[Post], list[Post]]:
        """Where the revised prompts are shown, and the remembered messages that the action has put out of date."""
        campaign, events = self.played.campaign.id, self.played.events
        undone = {event.action for event in events if isinstance(event, Undone)}
        voided = {ref.action for event in events for ref in event.supersedes}
        if self.played.repeated or not (revised or undone or voided):
            return [], []

        def find(connection: Connection) -> tuple[list[Post], list[Post]]:
            # What an undone action had voided stands again.
            source = StoredSource(connection, self.played.campaign)
            restored = {ref.action for action in undone for event in source.events(action) for ref in event.supersedes}
            shown = posts.showing(connection, campaign, [*revised, *map(posts.action_key, undone | voided | restored)])
            messages = {post.message_id: post for post in shown.values()}.values()
            remembered = [p for p in messages if any(map(posts.action_of, posts.keys_in(connection, campaign, p)))]
            return [shown[key] for key in revised if key in shown], remembered

        await self._services.scene_cards.results.write()
        return await self._services.database.read(find)

    def _wanted(self, first: Telling) -> list[int]:
        """The keys by which the first thing that the action tells finds its message, the likeliest first."""
        event, result, played = first.thing, first.result, self.played
        if result and result.edit == "gather":
            return [posts.action_key(played.campaign.action - 1)]
        if not (result and isinstance(event, Event)):
            return []
        answered = (
            prompt.id
            for prompt in played.changes.values()
            if isinstance(prompt, BasePrompt) and prompt.closing and prompt.closing.how == "answered"
            if result.edit == "answer" and prompt.character in (None, event.character)
        )
        earlier = [entity for entity in (*answered, result.of) if 0 < entity < played.first_new_id]
        return [*earlier, *(posts.action_key(ref.action) for ref in reversed(event.supersedes))]

    def _may_gather(self, post: Post, now: Retold, here: discord.Interaction) -> bool:
        asked = {prompt.id for prompt in self.played.prompts}
        kinds = {type(prompt) for prompt in now.prompts if prompt.id not in asked}
        is_new = here.created_at - discord.utils.snowflake_time(post.message_id) < _STILL_NEW
        return is_new and kinds == {type(prompt) for prompt in self.played.prompts}

    def _retold(
        self, connection: Connection, post: Post, joining: Sequence[int], settled: Sequence[Slot] = ()
    ) -> Retold | None:
        campaign = self.played.campaign
        keys = posts.keys_in(connection, campaign.id, post)
        if not any(map(posts.action_of, keys)):
            return None
        keys += joining
        reader = self._services.scene_cards.drawer.onlooker(
            connection, CardLocation(self._guild, campaign.id, post.channel)
        )
        told = told_by(connection, campaign, keys, reader)
        pinged = (posts.ping_key(action) for key in keys if (action := posts.action_of(key)))
        pings = posts.showing(connection, campaign.id, pinged).values()
        return Retold(self._last_message(told, settled), keys, told.prompts, list(pings))

    def _last_message(self, told: Told, settled: Sequence[Slot]) -> Card | None:
        """The card or, where long prose had taken messages of its own, what follows those."""
        actions = [_less_its_title(action) for action in told.actions]
        events = [event for action in actions for event in action]
        card = retold(events, told.prompts, told.undone, settled, self._detail)
        *before, last = fit(card)
        if not before:
            return card
        first_told = composed(tellings(actions[0] if actions else ()), self._detail)
        return Card(card.colour, last) if before == fit(first_told)[:-1] else None
