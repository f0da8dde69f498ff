"""The entities and events of the journal."""

from .pages import Page
from .revealing import PageHidden, PageRevealed
from .writing import PageWritten

KINDS = (Page, PageHidden, PageRevealed, PageWritten)
