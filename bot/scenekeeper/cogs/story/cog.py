"""The Cog of story."""

from ...respond.cog import FeatureCog
from .cards import undo as undo_cards
from .commands import log, recap, undo, waiting


class StoryCog(FeatureCog, name="story"):
    modules = (log, recap, undo, waiting, undo_cards)
