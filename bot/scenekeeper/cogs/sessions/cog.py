"""The Cog of sessions."""

from ...respond.cog import FeatureCog


class SessionsCog(FeatureCog, name="sessions"):
    modules = ()
