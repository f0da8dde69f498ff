"""How Red Age plugs in."""

from scenekeeper_rules.redage.game import GAME

from ...games import Plugin
from .cards.game import RedAgeCards

PLUGIN = Plugin(GAME, RedAgeCards(), demo="scenekeeper.cogs.redage.demo", extension="scenekeeper.cogs.redage")
