"""The entities and events of the journal."""

from .pages import Page

KINDS = (Page,)
