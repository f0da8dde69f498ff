"""The bot as it is recorded and checked."""

from scenekeeper.client import create_bot
from scenekeeper.settings import Config

PACKAGES = ("scenekeeper", "scenekeeper_rules", "scenekeeper_data")


def loaded_bot():
    """The bot, not connected, with its commands in its tree and its controls, handlers and tags declared."""
    return create_bot(Config.model_construct())


def is_ours(kind):
    """False for a class of a library's or a test's."""
    return kind.__module__.partition(".")[0] in PACKAGES
