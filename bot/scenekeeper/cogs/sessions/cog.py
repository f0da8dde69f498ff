"""The Cog of sessions."""

from ...respond.cog import FeatureCog
from .commands import home, session


class SessionsCog(FeatureCog, name="sessions"):
    modules = (home, session)
