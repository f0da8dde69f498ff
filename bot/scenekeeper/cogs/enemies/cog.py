"""The Cog of enemies."""

from ...respond.cog import FeatureCog
from .commands import abilities, pages


class EnemiesCog(FeatureCog, name="enemies"):
    modules = (abilities, pages)
