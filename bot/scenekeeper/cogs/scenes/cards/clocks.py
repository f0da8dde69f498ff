"""The running clocks, as the scene card and the GM's panel show them."""

from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.prep.clock import Clock, running_clocks

from ....ui.blocks import Blocks, Button, Lines, Section, Select
from ....ui.control import Control
from ....ui.markdown import Md, bar, join, md, shorten
from ....ui.paging import OPTIONS

# Each takes three of a card's components.
_WITH_A_BUTTON = 3
_MOST_LISTED = 10
_MOST_DOTS = 12


class TickClock(Control):
    """Moves a clock. On a select, the chosen value is the clock."""

    CODE = "clock.tick"

    clock: int = 0
    by: int = 1
    # True on the clock's own card in prep, which is then redrawn in place of the GM's panel.
    in_prep: bool = False


def face(name: str, filled: int, size: int) -> Md:
    """A clock as "Alarm 2 / 6", with a dot for each step."""
    dots = "●" * filled + "○" * (size - filled) if size <= _MOST_DOTS else bar(filled, size)
    return md("**{}** {} {}", name, f"{filled} / {size}", dots)


def clock_line(clock: Clock) -> Md:
    return join(" ", ["🔒" if clock.hidden else None, face(shorten(clock.name, 40), clock.filled, clock.size)])


def tick_of(clock: Clock) -> TickClock:
    return TickClock(clock=clock.id, guard=clock.stamp)


def clock_lines(table: Table) -> Blocks:
    """The running clocks that the viewer may see, as text."""
    return _listed(running_clocks(table))


def clocks_with_buttons(table: Table) -> Blocks:
    """The running clocks for a scene card, the first few with a GM's button."""
    clocks = running_clocks(table)
    ticking = [Section(clock_line(clock), Button("GM: +1", tick_of(clock))) for clock in clocks[:_WITH_A_BUTTON]]
    return [ticking, _listed(clocks[_WITH_A_BUTTON:])]


def clocks_for_gm(table: Table) -> tuple[Blocks, Blocks]:
    """The running clocks as text, and the control that ticks one. A GM's panel has few components to spare."""
    clocks = running_clocks(table)
    options = [Option(str(clock.id), clock.label, "hidden" if clock.hidden else "") for clock in clocks[:OPTIONS]]
    return _listed(clocks), Select("Tick a clock", TickClock(), options)


def _listed(clocks: list[Clock]) -> Blocks:
    more = [f"And {len(clocks) - _MOST_LISTED} more clocks."] if len(clocks) > _MOST_LISTED else []
    return Lines([*map(clock_line, clocks[:_MOST_LISTED]), *more], cut="And more clocks.")
