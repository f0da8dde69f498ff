"""The Cog of the journal."""

from ...respond.cog import FeatureCog
from .commands import journal, page, revealing, traits


class JournalCog(FeatureCog, name="journal"):
    modules = (journal, page, revealing, traits)
