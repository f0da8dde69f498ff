"""The Cog of campaigns."""

from ...respond.cog import FeatureCog
from . import cards, commands


class CampaignsCog(FeatureCog, name="campaigns"):
    modules = (commands, cards)
