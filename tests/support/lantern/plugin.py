from scenekeeper.api import Plugin
from tests.support.lantern.cards import LanternCards
from tests.support.lantern.rules import Lantern

LANTERN = Plugin(Lantern(), LanternCards(), demo="tests.support.lantern.demo", extension="tests.support.lantern")
