"""The Cog of the journal."""

from ...respond.cog import FeatureCog


class JournalCog(FeatureCog, name="journal"):
    modules = ()
