"""The Cog of adventures."""

from ...respond.cog import FeatureCog
from .cards import adventure
from .commands import prep


class AdventuresCog(FeatureCog, name="adventures"):
    modules = (adventure, prep)
