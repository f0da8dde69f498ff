"""The Cog of voices."""

from ...respond.cog import FeatureCog


class VoicesCog(FeatureCog, name="voices"):
    modules = ()
