"""Editing and removing prose that is in the log."""

from ..core.audience import Actor
from ..core.events import Reworded, Written
from ..core.once import do_once
from ..core.prose import clean_prose
from ..core.refusal import Refusal
from ..core.table import Table
from .log import LogEntry
from .speech import Spoken


def as_reworded(event: Written, text: str | None, *, undone: bool) -> Written | None:
    """Prose with its newest text, if it has been given one. None if it was removed, or was speech that was undone."""
    if text == "" or (undone and event.VANISHES):
        return None
    return event if text is None else event.but(text=text)


def is_writer(entry: LogEntry, user: int) -> bool:
    return user == (entry.event.writer if isinstance(entry.event, Spoken) else entry.user)


def may_remove(entry: LogEntry, actor: Actor) -> bool:
    return isinstance(entry.event, Written) and not entry.undone and (actor.is_gm or is_writer(entry, actor.user))


def require_writer(table: Table, entry: LogEntry) -> None:
    if not is_writer(entry, table.actor.user):
        raise Refusal("Only their writer can edit those words. A GM can remove them.")


def edit(table: Table, entry: LogEntry, text: str) -> None:
    require_writer(table, entry)
    _reword(table, entry, clean_prose(text))


def remove(table: Table, entry: LogEntry) -> None:
    if not is_writer(entry, table.actor.user):
        table.require_gm("remove someone else's words")
    _reword(table, entry, "")


def _reword(table: Table, entry: LogEntry, text: str) -> None:
    was = entry.event
    assert isinstance(was, Written)
    do_once(table, was.rewording, since=table.campaign.action)
    reworded = Reworded(by=table.actor.name, text=text, supersedes=(was.ref,), audience=was.audience)
    with table.at(entry.channel):
        table.emit(reworded.but(character=was.character))
    table.undoable = table.personal = True
