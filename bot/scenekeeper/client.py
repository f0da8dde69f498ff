"""The Discord client: what it connects with, and what it starts and stops."""

import asyncio
import logging
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import discord
from discord.ext import commands, tasks

from .games import Plugin, chosen_keys, load_games, registry_of
from .logins import LoginTurns, pause_before_start
from .respond.registering import register_if_changed
from .respond.router import route
from .respond.scene_cards import SceneCards
from .respond.services import Services
from .respond.tree import set_up_tree
from .retention import Retention
from .settings import Config
from .store.database import Database
from .store.errors import Unavailable
from .survey import survey

log = logging.getLogger(__name__)

# The folders under `cogs` that every game shares.
FEATURES = (
    "adventures",
    "campaigns",
    "characters",
    "check",
    "dice",
    "enemies",
    "files",
    "help",
    "journal",
    "prep",
    "prompts",
    "rules",
    "scenes",
    "sessions",
    "story",
    "tables",
    "voices",
    "welcome",
)


class Scenekeeper(commands.Bot):
    """The bot. It has slash commands only, and gets them from its extensions as it logs in."""

    def __init__(self, config: Config, games: Sequence[Plugin], **sharding: Any) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            chunk_guilds_at_startup=False,
            **sharding,
        )
        self.config, self._games = config, games
        database, registry = Database(config.database_url), registry_of(games)
        cards = {game.rules.key: game.cards for game in games}
        self.services = Services(database, registry, cards, SceneCards(self, database, registry, cards, config))
        self.retention = Retention(self, database, config)
        set_up_tree(self.tree, self.services)
        self._finishing: asyncio.Task[None] | None = None

    async def load_features(self) -> None:
        """Loads the extensions of the shared features and of its games, unless they are loaded."""
        for name in (*(f"{__package__}.cogs.{name}" for name in FEATURES), *(game.extension for game in self._games)):
            if name not in self.extensions:
                await self.load_extension(name)

    async def unload_extension(self, name: str, *, package: str | None = None) -> None:
        """Removes the Cog and keeps its modules, which discord.py would drop: a process declares a control once."""
        imported = dict(sys.modules)
        await super().unload_extension(name, package=package)
        sys.modules.update(imported)

    async def reload_extension(self, name: str, *, package: str | None = None) -> None:
        """Makes the Cog anew from the same modules. Changed code needs a restart."""
        await self.unload_extension(name, package=package)
        await self.load_extension(name, package=package)

    async def on_message(self, message: discord.Message, /) -> None:
        """Ignores messages, since there are no prefix commands."""

    async def setup_hook(self) -> None:
        await self.load_features()
        await self.services.database.open()
        try:
            if 0 in (self.config.shard_ids or [0]) and await register_if_changed(self.tree):
                log.info("Registered the commands")
        except discord.HTTPException as error:
            log.error("Could not register the commands, so Discord keeps those that it had: %r", error)

    async def on_ready(self) -> None:
        if not self.retention.rounds.is_running():
            self.retention.rounds.start()
            self._survey.start()

    @tasks.loop(hours=1)
    async def _survey(self) -> None:
        with suppress(Unavailable):
            await survey(self, self.services.database)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.retention.joined(guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """Starts the clock on a server's data. An outage is another event, and starts none."""
        await self.retention.left(guild.id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await route(self.services, interaction)

    async def close(self) -> None:
        """Finishes what is in flight first. discord.py may ask more than once."""
        self._finishing = self._finishing or asyncio.create_task(self._finish())
        await asyncio.shield(self._finishing)

    async def _finish(self) -> None:
        await _ended(self.retention.rounds, self._survey)
        await self.services.traffic.drain(patience=10)
        await self.services.scene_cards.close(patience=3)
        await super().close()
        self.services.workers.close()
        await self.services.database.close()


async def _ended(*chores: tasks.Loop[Any]) -> None:
    """Cancels them, and waits until each has handed back any connection, which could otherwise never be closed."""
    for chore in chores:
        chore.cancel()
    if running := [task for chore in chores if (task := chore.get_task())]:
        await asyncio.wait(running, timeout=3)


class ShardedScenekeeper(Scenekeeper, commands.AutoShardedBot):
    """The bot, on several connections to Discord."""

    _logins: LoginTurns | None = None

    async def connect(self, *, reconnect: bool = True) -> None:
        limits, database = await self.fetch_session_start_limits(), self.services.database
        if pause := pause_before_start(limits, self.shard_count or 1):
            log.warning("Waiting %.0f s, since Discord allows only %d more logins today", pause, limits.remaining)
            await asyncio.sleep(pause)
        has_company = self.config.shard_ids and not database.file
        self._logins = LoginTurns(limits.max_concurrency, database if has_company else None)
        await super().connect(reconnect=reconnect)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        assert self._logins
        await self._logins.wait(shard_id or 0)

    async def _finish(self) -> None:
        if self._logins:
            self._logins.close()
        await super()._finish()


def build_bot(config: Config, games: Sequence[Plugin] | None = None, *, sharded: bool = False) -> Scenekeeper:
    """A bot with these games, or with those that `config` names.

    A sharded bot that is given no count takes the one that Discord recommends.
    """
    games = games or load_games(chosen_keys(config.games))
    if sharded or config.shard_count:
        return ShardedScenekeeper(config, games, shard_count=config.shard_count, shard_ids=config.shard_ids)
    return Scenekeeper(config, games)
