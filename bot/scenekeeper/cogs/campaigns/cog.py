"""The Cog of campaigns."""

from ...respond.cog import FeatureCog
from . import cards, commands, listing


class CampaignsCog(FeatureCog, name="campaigns"):
    modules = (commands, listing, cards)
