"""The Discord client: what it connects with, and what it starts and stops."""

import asyncio
import importlib
import logging
import pkgutil
from collections.abc import Sequence
from typing import Any

import discord

from . import cards, cogs, controls
from .caretaker import Caretaker
from .games import GAMES, Plugin
from .play.request import House
from .respond.router import route
from .respond.scene_cards import SceneCards
from .respond.services import Services
from .respond.tree import command_tree, register_if_changed
from .settings import Config
from .store.database import Database

log = logging.getLogger(__name__)


class Scenekeeper(discord.Client):
    def __init__(self, config: Config, games: Sequence[Plugin], **sharding: Any) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            chunk_guilds_at_startup=False,
            **sharding,
        )
        self.config = config
        database = Database(config.database_url)
        house = House({game.rules.key: game.rules for game in games})
        looks = {game.rules.key: game.cards for game in games}
        self.services = Services(database, house, looks, SceneCards(self, database, house, looks, config))
        self.caretaker = Caretaker(self, database, config)
        self.tree = command_tree(self, self.services)
        self._finishing: asyncio.Task[None] | None = None

    async def setup_hook(self) -> None:
        await self.services.database.open()
        try:
            if 0 in (self.config.shard_ids or [0]) and await register_if_changed(self.tree):
                log.info("Registered the commands")
        except discord.HTTPException as error:
            log.error("Could not register the commands, so Discord keeps those that it had: %r", error)

    async def on_ready(self) -> None:
        if not self.caretaker.rounds.is_running():
            self.caretaker.rounds.start()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.caretaker.joined(guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """An outage is another event, `on_guild_unavailable`, and starts no clock."""
        await self.caretaker.left(guild.id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await route(self.services, interaction)

    async def close(self) -> None:
        """Finishes what is in flight first. discord.py may ask more than once."""
        self._finishing = self._finishing or asyncio.create_task(self._finish())
        await asyncio.shield(self._finishing)

    async def _finish(self) -> None:
        self.caretaker.rounds.cancel()
        await self.services.traffic.drain(patience=10)
        await self.services.scene_cards.close(patience=3)
        await super().close()
        self.services.workers.close()
        await self.services.database.close()


class ShardedScenekeeper(Scenekeeper, discord.AutoShardedClient):
    pass


def create_bot(config: Config, games: Sequence[Plugin] = GAMES, *, sharded: bool = False) -> Scenekeeper:
    """A sharded bot that is given no count takes the one that Discord recommends."""
    load_declarations()
    if sharded or config.shard_count:
        return ShardedScenekeeper(config, games, shard_count=config.shard_count, shard_ids=config.shard_ids)
    return Scenekeeper(config, games)


def load_declarations() -> None:
    """Importing a module is what declares its commands, controls and cards."""
    for package in (cards, controls, cogs):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            importlib.import_module(module.name)
