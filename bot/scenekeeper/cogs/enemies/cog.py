"""The Cog of enemies."""

from ...respond.cog import FeatureCog
from .cards import abilities as ability_cards
from .commands import abilities, pages


class EnemiesCog(FeatureCog, name="enemies"):
    modules = (abilities, pages, ability_cards)
