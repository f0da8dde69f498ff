"""The Cog of story."""

from ...respond.cog import FeatureCog
from .cards import undo as undo_cards
from .commands import book, log, recap, undo, waiting


class StoryCog(FeatureCog, name="story"):
    modules = (book, log, recap, undo, waiting, undo_cards)
