"""The Cog of the journal."""

from ...respond.cog import FeatureCog
from .cards import page as page_cards
from .cards import revealing as revealing_cards
from .commands import journal, page, revealing, traits


class JournalCog(FeatureCog, name="journal"):
    modules = (journal, page, revealing, traits, page_cards, revealing_cards)
