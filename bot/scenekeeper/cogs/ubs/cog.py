"""The Cog of UBS."""

from ...respond.cog import FeatureCog
from .cards import replies
from .commands import checks, contests, gm, lore, picker, volleys, wounds


class UbsCog(FeatureCog, name="ubs"):
    modules = (checks, contests, gm, lore, picker, volleys, wounds, replies)
