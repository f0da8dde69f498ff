"""How Uune Classic plugs in."""

from scenekeeper_rules.classic.game import GAME

from ...games import Plugin
from .cards.game import ClassicCards

PLUGIN = Plugin(GAME, ClassicCards(), demo="scenekeeper.cogs.classic.demo", extension="scenekeeper.cogs.classic")
