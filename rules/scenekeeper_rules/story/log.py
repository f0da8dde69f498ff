"""The log's entries, and the two kinds that exist only for it."""

from dataclasses import dataclass

from ..core.audience import GMS_ONLY, gms_and
from ..core.events import Event, Words, Written
from ..core.prose import clean_prose
from ..core.scene import inner_scene_id
from ..core.table import Table


@dataclass(frozen=True, slots=True)
class LogEntry:
    """An event, with what its action knows about it."""

    event: Event
    user: int
    user_name: str
    at: int
    undone: bool
    channel: int = 0
    # True if a later event has voided or replaced it.
    superseded: bool = False


@dataclass(frozen=True)
class Span:
    """Which events: those from one action to another, and perhaps only of some channels or one character."""

    first: int = 0
    last: int = 2**31 - 1
    channels: tuple[int, ...] = ()
    character: int = 0
    # The only channels that its reader may look in. None stands for all.
    places: frozenset[int] | None = None


def latest(action: int) -> Span:
    """About an evening's play, up to this action."""
    return Span(max(action - 300, 0), action)


class GmNote(Written):
    """What a GM has written into the log."""

    TAG = "story.note"

    def telling(self, text: str) -> str:
        return f"Note: {text}"

    def words(self) -> Words:
        return Words("", self.text)


class Recapped(Event):
    """A user's bookmark: their next recap starts after it. It is an event so that /undo passes it by."""

    TAG = "story.recapped"

    # The first action that the recap covered.
    since: int

    def tell(self) -> str:
        return "A recap was read."


def write_note(table: Table, text: str, *, secret: bool = False) -> None:
    table.require_gm("write a note in the log")
    scene = inner_scene_id(table)
    table.emit(GmNote(text=clean_prose(text, "note"), scene=scene, audience=GMS_ONLY if secret else None))
    # A note changes no entity, and should still be what /undo takes back next.
    table.undoable = True


def bookmark(table: Table, since: int) -> None:
    table.emit(Recapped(since=since, audience=gms_and(table.actor.user)))
