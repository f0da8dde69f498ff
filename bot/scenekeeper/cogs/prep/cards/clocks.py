"""Clocks in prep, and how one's move is told."""

from scenekeeper_rules.core.questions import Option, Question, SelectField, TextField
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.prep.clock import LARGEST, USUAL_SIZE, Clock, ClockMoved, ClockWritten

from ....ui.blocks import Blocks, Button, Card, Colour, Form, Row, Select
from ....ui.markdown import bold, join, small
from ....ui.paging import page_of, pager
from ....ui.replies import shows
from ...journal.cards.page import undo_prep
from ...scenes.cards.clocks import clock_line, face, tick_of
from ...scenes.cards.gm import gm_heading
from .controls import DeleteClock, OpenClock, OpenClocks, ResetClock, StartClock, WriteClock
from .panel import back_to_prep

_A_PAGE = 12


def standing(clock: Clock) -> str:
    if not clock.started:
        return "Not started: it shows once it moves."
    if not clock.is_running:
        return "Full, and off the cards."
    return "Running, on the GM's panel only." if clock.hidden else "Running, on the scene card."


def clocks_card(table: Table, page: int = 0) -> Card:
    table.require_gm("set up clocks")
    shown = page_of(table.find(Clock), page, _A_PAGE)
    return Card(
        gm_heading("Clocks"),
        [join("\n", [clock_line(clock), small(standing(clock))]) for clock in shown.things]
        or small("A clock counts up to something, such as an alarm or the tide."),
        Select("Open a clock", OpenClock(), [Option(str(clock.id), clock.label) for clock in shown.things]),
        pager(shown.number, shown.pages, lambda to: OpenClocks(page=to)),
        Row(Button("New clock", WriteClock(), "primary"), back_to_prep()),
        undo_prep(table),
    )


def clock_card(table: Table, clock_id: int) -> Card:
    table.require_gm("set up clocks")
    clock = table.get(Clock, clock_id)
    tick = tick_of(clock).but(in_prep=True)
    return Card(
        gm_heading("Clock"),
        clock_line(clock),
        small(standing(clock)),
        Row(
            Button("+1", tick, "primary", disabled=clock.filled >= clock.size),
            Button("−1", tick.but(by=-1), disabled=not clock.filled),
            Button("Reset", ResetClock(clock=clock.id, guard=clock.stamp))
            if clock.started
            else Button("Start", StartClock(clock=clock.id, guard=clock.stamp)),
        ),
        Row(
            Button("Edit", WriteClock(clock=clock.id)),
            Button("Delete", DeleteClock(clock=clock.id, guard=clock.stamp)),
            Button("Clocks", OpenClocks()),
        ),
    )


def clock_form(table: Table, control: WriteClock) -> Form:
    table.require_gm("set up clocks")
    clock = table.get(Clock, control.clock) if control.clock else None
    hidden = bool(clock and clock.hidden)
    readers = [
        Option("open", "Everyone, once it moves", chosen=not hidden),
        Option("hidden", "Only GMs", chosen=hidden),
    ]
    questions: list[Question] = [
        TextField("name", "Name", default=clock.name if clock else "", example="Alarm"),
        TextField("size", "Size", f"The steps that fill it, up to {LARGEST}", str(clock.size if clock else USUAL_SIZE)),
        SelectField("readers", "Who sees it?", readers),
    ]
    return Form("Edit clock" if clock else "New clock", control, questions)


@shows(ClockMoved)
def _moved(event: ClockMoved) -> Blocks:
    shown = face(event.name, event.filled, event.size)
    return [Colour.WAITING, shown, bold("The clock is full.")] if event.is_full else shown


@shows(ClockWritten)
def _written(_: ClockWritten) -> Blocks:
    """Nothing, since the clocks themselves are shown instead."""
    return None
