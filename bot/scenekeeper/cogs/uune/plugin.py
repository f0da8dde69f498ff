"""How Uune plugs in."""

from scenekeeper_rules.uune.game import GAME

from ...games import Plugin
from .cards.game import UuneCards

PLUGIN = Plugin(GAME, UuneCards(), demo="scenekeeper.cogs.uune.demo", extension="scenekeeper.cogs.uune")
