"""Working out what scene cards a channel should show."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial

import discord
from sqlalchemy import Connection

from scenekeeper_rules.core.audience import ONLOOKER, Actor
from scenekeeper_rules.core.scene import Scene, open_scenes
from scenekeeper_rules.core.table import Table

from ..play.places import with_places
from ..play.request import GameRegistry
from ..store import posts
from ..store.database import Database
from ..store.errors import Unavailable
from ..store.log import latest_in_scene
from ..store.posts import Post
from ..store.source import TentativeSource
from ..ui.blocks import Card
from ..ui.game import CardSet
from ..ui.markdown import small
from ..ui.replies import with_latest, without_controls
from .card_edits import Drawing
from .channels import CachedChannels

# How many of a scene's events are looked through for those that its card lists while `chatter` is quiet.
_LOOK_BACK, _LOOK_BACK_AT_THE_END = 30, 300


@dataclass(frozen=True, slots=True)
class CardLocation:
    """A channel in which a campaign has a scene card."""

    guild: int
    campaign: int
    channel: int


@dataclass
class Wanted:
    """What a channel should show: a live card for its outermost open scene, and a last edit for any other."""

    scene: int = 0
    drawing: Drawing | None = None
    post: Post | None = None
    finished: list[tuple[Post, Card]] = field(default_factory=list)


class CardDrawer:
    """Draws a channel's cards for an onlooker. After an action, all that they show is most often cached."""

    def __init__(
        self, client: discord.Client, database: Database, games: GameRegistry, cards: Mapping[str, CardSet]
    ) -> None:
        self._client, self._database, self._games, self._cards = client, database, games, cards

    async def wanted(self, spot: CardLocation) -> Wanted:
        draw = partial(self._if_consistent, spot=spot)
        try:
            wanted = await self._database.run_briefly(draw)
        except Unavailable:
            raise
        except Exception:
            # Rows from either side of an action need not fit together. A real fault comes again below.
            wanted = None
        while wanted is None:
            wanted = await self._database.read_in_turn(draw)
        return wanted

    def onlooker(self, connection: Connection, spot: CardLocation) -> Actor:
        """Whoever may be reading this channel."""
        guild = self._client.get_guild(spot.guild)
        channels = CachedChannels(guild, guild and guild.get_channel_or_thread(spot.channel))
        return with_places(connection, spot.campaign, ONLOOKER, spot.channel, channels)

    def _if_consistent(self, connection: Connection, spot: CardLocation) -> Wanted | None:
        """None if an action came between its reads, which it can only outside a transaction."""
        record, shown = posts.campaign_with_cards(connection, spot.campaign, spot.channel)
        if record is None or record.system not in self._cards:
            return Wanted()
        source, game = TentativeSource(connection, record), self._games.game(record.system)
        table = Table(game, source, record.campaign, spot.channel, self.onlooker(connection, spot))
        wanted = self._wanted(connection, table, shown, source.known.since)
        return wanted if source.confirm() else None

    def _wanted(self, connection: Connection, table: Table, shown: list[Post], since: int) -> Wanted:
        wanted = Wanted()
        if scenes := open_scenes(table, Scene):
            wanted = Wanted(
                scenes[0].id, Drawing(self._card(connection, table, scenes[-1]), table.campaign.action, since)
            )
        for post in shown:
            if post.entity_id == wanted.scene:
                wanted.post = post
            elif ended := table.maybe(Scene, post.entity_id):
                wanted.finished.append((post, without_controls(self._card(connection, table, ended))))
            else:
                wanted.finished.append((post, Card(small("This scene was undone."))))
        return wanted

    def _card(self, connection: Connection, table: Table, scene: Scene) -> Card:
        cards = self._cards[table.game.key]
        card = cards.whole_scene(table, scene)
        if table.settings.chatter != "quiet":
            return card
        latest = latest_in_scene(
            connection, table.campaign.id, scene.id, _LOOK_BACK if scene.open else _LOOK_BACK_AT_THE_END
        )
        events = (event.logged_for(table.actor) for event in latest)
        unlisted = [event for event in events if event and not isinstance(event, cards.listed_events)]
        return with_latest(card, unlisted, ended=not scene.open)
