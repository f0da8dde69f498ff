"""The bot as it is recorded and checked."""

import asyncio

from scenekeeper.client import build_bot
from scenekeeper.games import BUILT_IN, load_games
from scenekeeper.settings import Config

PACKAGES = ("scenekeeper", "scenekeeper_rules", "scenekeeper_data")


def loaded_bot():
    """The bot, not connected, with its commands in its tree and its controls, handlers and tags declared."""
    bot = build_bot(Config.model_construct(), load_games(BUILT_IN))
    asyncio.run(bot.load_features())
    return bot


def is_ours(kind):
    """Whether a class is the project's, and not a library's, a test's or one of the demo's own buttons."""
    return kind.__module__.partition(".")[0] in PACKAGES and kind.__module__ != "scenekeeper.demo.tour"
