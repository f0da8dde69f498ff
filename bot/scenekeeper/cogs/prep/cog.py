"""The Cog of prep."""

from ...respond.cog import FeatureCog


class PrepCog(FeatureCog, name="prep"):
    modules = ()
