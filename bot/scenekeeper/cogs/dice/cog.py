"""The Cog of dice."""

from ...respond.cog import FeatureCog
from .cards import roll as roll_cards
from .commands import macros, odds, roll


class DiceCog(FeatureCog, name="dice"):
    modules = (macros, odds, roll, roll_cards)
