"""The Cog of story."""

from ...respond.cog import FeatureCog
from .cards import undo as undo_cards
from .cards import words as words_cards
from .commands import book, log, recap, undo, waiting, words


class StoryCog(FeatureCog, name="story"):
    modules = (book, log, recap, undo, waiting, words, undo_cards, words_cards)
