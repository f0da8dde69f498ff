"""What a search of the log can find of an event."""

from ..core.events import Event
from ..journal.words import Index, index_of
from .log import LogEntry, Recapped


def event_texts(event: Event) -> list[str]:
    """Its line in the log, and any prose that the line leaves out."""
    line, prose = event.tell(), event.words()
    return [line, prose.text] if prose and prose.text not in line else [line]


def entry_texts(entry: LogEntry) -> list[str]:
    """Of an entry that has been taken back, such as a page hidden again, only the line is left."""
    return [entry.event.tell()] if entry.undone or entry.superseded else event_texts(entry.event)


def event_index(event: Event) -> Index:
    return Index("", None) if isinstance(event, Recapped) else index_of(event, event.logged_for, event_texts)
