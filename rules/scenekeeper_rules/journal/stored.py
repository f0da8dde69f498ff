"""The entities and events of the journal."""

from .events import PageHidden, PageRevealed, PageWritten
from .pages import Page

KINDS = (Page, PageHidden, PageRevealed, PageWritten)
