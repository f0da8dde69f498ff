"""The Cog of campaigns."""

from ...respond.cog import FeatureCog
from . import cards, commands, games, listing


class CampaignsCog(FeatureCog, name="campaigns"):
    modules = (commands, listing, cards, games)
