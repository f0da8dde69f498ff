"""The Cog of rules."""

from ...respond.cog import FeatureCog
from . import commands


class RulesCog(FeatureCog, name="rules"):
    modules = (commands,)
