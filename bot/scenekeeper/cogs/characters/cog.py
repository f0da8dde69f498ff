"""The Cog of characters."""

from ...respond.cog import FeatureCog
from .cards import loot, several
from .cards import sheet as sheet_cards
from .commands import builder, editing, giving, orders, roster, sheet, sleep


class CharactersCog(FeatureCog, name="characters"):
    modules = (builder, editing, giving, orders, roster, sheet, sleep, loot, several, sheet_cards)
