"""The Cog of the check."""

from ...respond.cog import FeatureCog
from . import commands


class CheckCog(FeatureCog, name="check"):
    modules = (commands,)
