"""The Cog of Red Age."""

from ...respond.cog import FeatureCog
from .cards import replies
from .commands import foes, gm, magic, panels, rolls, upkeep


class RedAgeCog(FeatureCog, name="redage"):
    modules = (foes, gm, magic, panels, rolls, upkeep, replies)
