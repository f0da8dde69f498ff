"""Sessions, which divide the log into evenings. Nothing needs one."""

from typing import Self

from pydantic import Field

from ..core import limits
from ..core.audience import Actor
from ..core.entity import Entity
from ..core.events import Event
from ..core.model import FreeText
from ..core.names import clean, fold, match
from ..core.refusal import OutOfDate, Refusal
from ..core.table import Table
from .log import Span, latest

MOST_SESSIONS = 5000


class Session(Entity):
    """A stretch of the whole campaign's log, in all its channels. Its name is its title, if it has one."""

    TAG = "session"

    number: int = Field(ge=1, le=MOST_SESSIONS)
    # Its first action and, once it has ended, its last.
    first: int = Field(ge=0, le=Span.last)
    last: int | None = Field(None, ge=0, le=Span.last)

    @property
    def place(self) -> None:
        return None

    def redacted(self, viewer: Actor) -> Self:
        """Its title is for those who can read where it was started, which `left_in` keeps."""
        return self if viewer.may_look_in(self.left_in) else self.but(name="", left_in=None)

    @property
    def label(self) -> str:
        return _label(self.number, self.name)

    @property
    def span(self) -> Span:
        return Span(self.first, Span.last if self.last is None else self.last)


class SessionStarted(Event):
    TAG = "session.started"

    number: int
    title: FreeText = ""

    def tell(self) -> str:
        return f"Start of {_label(self.number, self.title)}"


class SessionEnded(Event):
    TAG = "session.ended"

    number: int

    def tell(self) -> str:
        return f"End of Session {self.number}"


def _label(number: int, title: str) -> str:
    return f"Session {number}: {title}" if title else f"Session {number}"


def latest_session(table: Table) -> Session | None:
    return next(iter(table.find(Session, open=None, last=1)), None)


def start_session(table: Table, title: str = "", *, number: int | None = None) -> Session:
    """Starts the next session, and ends one that was left running. A button names the `number` it was drawn for."""
    table.require_gm("start a session")
    title, before = clean(title, "title", limits.NAME, required=False), latest_session(table)
    following = before.number + 1 if before else 1
    if number not in (None, following):
        raise OutOfDate("Another session has started since that button was drawn.")
    if following > MOST_SESSIONS:
        raise Refusal(f"That would pass the limit of {MOST_SESSIONS:,} sessions.")
    if before and before.open:
        if before.first == table.campaign.action - 1:
            raise Refusal(f"Session {before.number} has just started. To give it another title, /undo first.")
        _close(table, before, table.campaign.action - 1)
    table.emit(SessionStarted(number=following, title=title))
    return table.put(Session(name=title, number=following, first=table.campaign.action, left_in=table.channel))


def end_session(table: Table, *, number: int | None = None) -> Session:
    """Ends the running session. Its scenes stay open."""
    table.require_gm("end a session")
    running = table.first(Session)
    if number is not None and (running is None or running.number != number):
        raise OutOfDate(f"Session {number} is no longer running.")
    if running is None:
        raise Refusal("No session is running. /session start begins one, and /recap tells the story without one.")
    return _close(table, running, table.campaign.action)


def _close(table: Table, session: Session, last: int) -> Session:
    table.emit(SessionEnded(number=session.number))
    return table.put(session.but(open=False, last=last))


def named_session(table: Table, typed: str) -> Session:
    """The session with this number or label, or else the latest with this title."""
    sessions = table.find(Session, open=None)[::-1]
    if not sessions:
        raise Refusal("This campaign has had no session yet. A GM begins one with /session start.")
    key = fold(typed).removeprefix("session").removeprefix("#")
    numbered = (session for session in sessions if key == str(session.number))
    titled = (session for session in sessions if session.name and fold(session.name) == fold(typed))
    return next(numbered, None) or next(titled, None) or match(typed, sessions, "session", lambda known: known.label)


def time_before(table: Table) -> Span:
    """What the latest session follows on from: the one before it and all since, or else the latest of the log."""
    *earlier, session = table.find(Session, open=None, last=2)
    return Span(earlier[0].first, session.first) if earlier else latest(session.first)
