"""The Cog of files."""

from ...respond.cog import FeatureCog
from .cards import campaigns as campaigns_cards
from .commands import campaigns, characters, packs, privacy, uploads


class FilesCog(FeatureCog, name="files"):
    modules = (campaigns, characters, packs, privacy, uploads, campaigns_cards)
