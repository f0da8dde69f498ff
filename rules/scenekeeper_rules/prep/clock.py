"""A clock, and the moves that make and tick one."""

from typing import Literal, Self

from pydantic import Field

from ..core.audience import GMS_ONLY, Actor, Audience
from ..core.character import Name
from ..core.entity import Entity
from ..core.events import Event
from ..core.model import FreeText
from ..core.names import clean, listed, near
from ..core.numbers import whole, within
from ..core.refusal import Refusal
from ..core.scene import scene_id_here
from ..core.table import Table
from .prepared_scene import PreparedScene

LARGEST = 100
USUAL_SIZE = 6
MOST_CLOCKS = 200


class Clock(Entity):
    """A named count towards a size. Once started, it is known to those who can read the channel that it moved in."""

    TAG = "clock"
    ON_EVERY_CARD = True
    UNIQUE_BY = ()

    name: Name
    size: int = Field(ge=1, le=LARGEST)
    filled: int = Field(0, ge=0, le=LARGEST)
    hidden: bool = False
    # False while it is only prepared, so that it gives nothing away before it first moves.
    started: bool = False

    @property
    def is_running(self) -> bool:
        return self.started and self.filled < self.size

    @property
    def label(self) -> str:
        return f"{self.name} {self.filled} / {self.size}"

    def seen_by(self, viewer: Actor) -> Self | None:
        return super().seen_by(viewer) if viewer.is_gm or (self.started and not self.hidden) else None


class ClockMoved(Event):
    """A clock started or changed at the table."""

    TAG = "clock.moved"

    name: FreeText
    size: int
    filled: int
    by: int

    @property
    def is_full(self) -> bool:
        return self.filled >= self.size

    def tell(self) -> str:
        count = f"{self.name} {self.filled} / {self.size}"
        return f"{count}: the clock is full." if self.is_full else count

    def matters(self) -> bool:
        return self.is_full


class ClockWritten(Event):
    """A clock was set up or deleted in prep."""

    TAG = "clock.written"

    audience: Audience | None = GMS_ONLY
    name: FreeText
    change: Literal["written", "deleted"]

    def tell(self) -> str:
        return (
            f"The clock “{self.name}” is deleted."
            if self.change == "deleted"
            else f"The clock “{self.name}” is set up."
        )


def running_clocks(table: Table) -> list[Clock]:
    """Those that have started and are not yet full. A view gives only the ones that its viewer may see."""
    return [clock for clock in table.find(Clock) if clock.is_running]


def put_clock(table: Table, clock: Clock, *, tell: bool = True) -> Clock:
    """Puts a new or changed clock as prep, and follows a rename through the prepared scenes."""
    table.require_gm("set up a clock")
    old, clock = table.maybe(Clock, clock.id), _put(table, clock.but(name=clean(clock.name)))
    if old and old.name != clock.name:
        for prepared in table.find(PreparedScene):
            if (followed := prepared.following_clock(old.name, clock.name)) != prepared:
                table.put(followed)
    table.prep = True
    if tell:
        table.emit(ClockWritten(name=clock.name, change="written"))
    return clock


def write_clock(table: Table, clock_id: int, name: str, size: str, *, hidden: bool) -> None:
    """Saves the form of the clock with this id, or with 0 of a new one."""
    table.require_gm("set up a clock")
    clock = table.get(Clock, clock_id) if clock_id else Clock(name=clean(name), size=USUAL_SIZE)
    put_clock(table, clock.but(name=clean(name), size=whole(size, "size", 1, LARGEST), hidden=hidden))


def reset_clock(table: Table, clock_id: int) -> None:
    """Puts a clock back as it was prepared."""
    table.require_gm("set up a clock")
    put_clock(table, table.get(Clock, clock_id).but(filled=0, started=False, left_in=None))


def delete_clock(table: Table, clock_id: int) -> None:
    table.require_gm("delete a clock")
    clock = table.get(Clock, clock_id)
    table.delete(clock)
    table.prep = True
    table.emit(ClockWritten(name=clock.name, change="deleted"))


def set_clock(
    table: Table, name: str, size: int | None = None, by: int | None = None, hidden: bool | None = None
) -> None:
    """Starts a clock, or changes one. A known name alone ticks it."""
    table.require_gm("make or move a clock")
    known = table.first(Clock, name=(name := clean(name)))
    if known is None and size is None and (likely := near(name, (clock.name for clock in table.find(Clock)))):
        raise Refusal(
            f"There is no clock called “{name}”. Did you mean {listed(likely, 'or')}? A size makes a new one."
        )
    clock = known or Clock(name=name, size=USUAL_SIZE)
    if size is not None:
        clock = clock.but(size=within(size, "size", 1, LARGEST), filled=min(clock.filled, size))
    if hidden is not None:
        clock = clock.but(hidden=hidden)
    if by is None:
        by = 1 if known and size is None and hidden is None else 0
    _move_or_refuse(table, clock, within(by, "change", -LARGEST, LARGEST), was=known)


def tick(table: Table, clock_id: int, by: int = 1) -> None:
    table.require_gm("move a clock")
    clock = table.get(Clock, clock_id)
    _move_or_refuse(table, clock, by, was=clock)


def advance(table: Table, clock: Clock, by: int) -> None:
    """Moves a clock as far as it can go, which starts it. Whoever calls checks the user."""
    moved = _moved(table, clock, by)
    if moved != table.maybe(Clock, clock.id):
        told = ClockMoved(name=moved.name, size=moved.size, filled=moved.filled, by=moved.filled - clock.filled)
        table.emit(told.but(scene=scene_id_here(table), audience=GMS_ONLY if _put(table, moved).hidden else None))


def _moved(table: Table, clock: Clock, by: int) -> Clock:
    # A tick from a private channel must not take it off the cards of an open one.
    stays = clock.started and table.onlooker.may_look_in(clock.left_in)
    filled = max(0, min(clock.size, clock.filled + by))
    return clock.but(filled=filled, started=True, left_in=clock.left_in if stays else table.channel)


def _move_or_refuse(table: Table, clock: Clock, by: int, *, was: Clock | None) -> None:
    if _moved(table, clock, by) != was:
        advance(table, clock, by)
    elif by > 0:
        raise Refusal(f"“{clock.name}” is already full. /clock with by set to -{clock.size} empties it.")
    else:
        raise Refusal(f"That changes nothing: the clock stands at {clock.label}.")


def _put(table: Table, clock: Clock) -> Clock:
    if not clock.id:
        table.require_room(Clock, MOST_CLOCKS, "clocks; delete some under /prep")
    for other in table.find(Clock, name=clock.name):
        if other.id != clock.id:
            raise Refusal(f"There is already a clock called “{other.name}”. Use another name.")
    return table.put(clock.but(filled=min(clock.filled, clock.size)))
