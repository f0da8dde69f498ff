"""How 0.1.0 made its bot: every command was declared by importing it, and was in the tree before logging in."""

from collections.abc import Coroutine, Sequence
from importlib import import_module
from typing import Any

import discord
from discord import app_commands

from ..client import FEATURES, Scenekeeper, build_bot
from ..games import BUILT_IN, Plugin, load_games
from ..respond.commands import COMMANDS
from ..respond.router import HANDLERS
from ..respond.services import Services
from ..respond.tree import add_command, set_up_tree
from ..settings import Config

GAMES = tuple(load_games(BUILT_IN))


def create_bot(config: Config, games: Sequence[Plugin] | None = None, *, sharded: bool = False) -> Scenekeeper:
    bot = build_bot(config, games, sharded=sharded)
    _at_once(bot.load_features())
    if Plugin.extension not in bot.extensions:
        _at_once(bot.load_extension(Plugin.extension))
    return bot


def load_declarations() -> None:
    for folder in (*FEATURES, *BUILT_IN):
        import_module(f"scenekeeper.cogs.{folder}.cog")


def command_tree(client: discord.Client, services: Services) -> app_commands.CommandTree[Any]:
    tree = app_commands.CommandTree(client)
    set_up_tree(tree, services)
    for command in COMMANDS.values():
        if command.game in (None, *services.house.games):
            add_command(tree, services, command)
    services.handlers.update(HANDLERS)
    return tree


def _at_once(loading: Coroutine[Any, Any, None]) -> None:
    """Runs a coroutine that never waits. Its caller may be inside an event loop, or have none."""
    try:
        loading.send(None)
    except StopIteration:
        return
    loading.close()
    raise RuntimeError("An extension's setup waits for something, so make the bot with build_bot.")
