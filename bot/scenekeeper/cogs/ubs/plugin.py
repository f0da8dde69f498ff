"""How UBS plugs in."""

from scenekeeper_rules.ubs.game import GAME

from ...games import Plugin
from .cards.game import UbsCards

PLUGIN = Plugin(GAME, UbsCards(), demo="scenekeeper.cogs.ubs.demo", extension="scenekeeper.cogs.ubs")
