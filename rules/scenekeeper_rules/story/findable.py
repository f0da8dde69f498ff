"""What a search of the log can find of an event."""

from ..core.events import Event, Reworded
from ..journal.words import Index, index_of
from .log import Recapped


def event_texts(event: Event) -> list[str]:
    """Its line in the log, and any prose that the line leaves out. An edit is found by its new text."""
    if isinstance(event, Reworded):
        return [event.text]
    line, prose = event.tell(), event.words()
    return [line, prose.text] if prose and prose.text not in line else [line]


def event_index(event: Event) -> Index:
    return Index("", None) if isinstance(event, Recapped) else index_of(event, event.logged_for, event_texts)
