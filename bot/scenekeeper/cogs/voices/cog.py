"""The Cog of voices."""

from ...respond.cog import FeatureCog
from .cards import speaking as speaking_cards
from .commands import menus, picker, speaking


class VoicesCog(FeatureCog, name="voices"):
    modules = (menus, picker, speaking, speaking_cards)
