"""The Cog of prep."""

from ...respond.cog import FeatureCog
from .cards import clocks as clock_cards
from .cards import playing as playing_cards
from .commands import clocks, playing, writing


class PrepCog(FeatureCog, name="prep"):
    modules = (clocks, playing, writing, clock_cards, playing_cards)
