"""The Cog of prep."""

from ...respond.cog import FeatureCog
from .commands import clocks, playing, writing


class PrepCog(FeatureCog, name="prep"):
    modules = (clocks, playing, writing)
