from scenekeeper.api import FeatureCog
from tests.support.lantern import cards, commands


class LanternCog(FeatureCog, name="lantern"):
    modules = (commands, cards)
