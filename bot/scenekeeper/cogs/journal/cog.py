"""The Cog of the journal."""

from ...respond.cog import FeatureCog
from .commands import page


class JournalCog(FeatureCog, name="journal"):
    modules = (page,)
