"""The Cog of enemies."""

from ...respond.cog import FeatureCog


class EnemiesCog(FeatureCog, name="enemies"):
    modules = ()
