"""The Cog of voices."""

from ...respond.cog import FeatureCog
from .commands import picker


class VoicesCog(FeatureCog, name="voices"):
    modules = (picker,)
