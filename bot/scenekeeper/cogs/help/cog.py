"""The Cog of help."""

from ...respond.cog import FeatureCog
from . import commands


class HelpCog(FeatureCog, name="help"):
    modules = (commands,)
