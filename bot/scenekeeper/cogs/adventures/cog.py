"""The Cog of adventures."""

from ...respond.cog import FeatureCog


class AdventuresCog(FeatureCog, name="adventures"):
    modules = ()
