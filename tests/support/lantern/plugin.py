from scenekeeper.api import Plugin

from .cards import LanternCards
from .rules import Lantern

LANTERN = Plugin(Lantern(), LanternCards(), demo=f"{__package__}.demo", extension=__package__)
