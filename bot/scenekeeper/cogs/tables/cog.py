"""The Cog of random tables."""

from ...respond.cog import FeatureCog


class TablesCog(FeatureCog, name="tables"):
    modules = ()
