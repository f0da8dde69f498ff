from scenekeeper.api import FeatureCog

from . import cards, commands


class LanternCog(FeatureCog, name="lantern"):
    modules = (commands, cards)
