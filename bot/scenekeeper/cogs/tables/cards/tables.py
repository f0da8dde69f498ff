"""A GM's list of the campaign's saved tables, and one table's card."""

from scenekeeper_rules.core.catalogue import SavedTable
from scenekeeper_rules.core.definitions import RollTable
from scenekeeper_rules.core.names import counted, fold, listed
from scenekeeper_rules.core.questions import Option, TextField
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.tables.moves import TableChanged
from scenekeeper_rules.tables.reading import Reading
from scenekeeper_rules.tables.rolling import calls_in
from scenekeeper_rules.tables.writing import written

from ....ui.blocks import Blocks, Button, Card, Colour, Form, Row
from ....ui.control import Control
from ....ui.markdown import heading, md, shorten, small
from ....ui.paging import panel, picker
from ....ui.prose import prose
from ....ui.replies import shows
from ...journal.cards.page import undo_prep
from ...scenes.cards.prepared import OpenPrep
from .result import RollOn

_FORM_HOLDS = 4000


class OpenTables(Control):
    CODE = "tables"

    page: int = 0


class OpenTable(Control):
    """Shows a saved table. On a select, the chosen value is its id."""

    CODE = "table"

    table: int = 0
    page: int = 0


class WriteTable(Control):
    """Opens the form for a new table or a saved one's rows, and takes its answers."""

    CODE = "table.write"

    table: int = 0


class HideTable(Control):
    CODE = "table.hide"

    table: int
    hidden: bool


class RemoveTable(Control):
    CODE = "table.remove"

    table: int


def tables_card(table: Table, page: int = 0) -> Card:
    table.require_gm("list the saved tables")
    saved = sorted(table.find(SavedTable), key=lambda each: fold(each.name))
    options = [Option(str(each.id), each.name, _about(each)) for each in saved]
    return Card(
        Colour.SECRET,
        heading("Random tables"),
        listed((each.name for each in saved), most=12) or "None is saved yet.",
        picker("Open a table", OpenTable(), options, page, lambda to: OpenTables(page=to)),
        Row(Button("New table", WriteTable(), "primary"), Button("Prep", OpenPrep())),
        small("/table rolls these and the game's own, and saves one from a file."),
        undo_prep(table),
    )


def table_card(table: Table, table_id: int, page: int = 0, reading: Reading | None = None) -> Card:
    """A saved table, with how it was read if that has just been done."""
    table.require_gm("open a saved table")
    saved = table.get(SavedTable, table_id)
    rows = saved.definition()
    lines = (md("`{}` {}", key, prose(shorten(text, 300))) for key, text in saved.rows.items())
    return Card(
        Colour.SECRET,
        heading(saved.name),
        small(_about(saved)),
        _how_read(table, reading) if reading else None,
        prose(shorten(saved.summary, 500)),
        panel(lines, page, lambda to: OpenTable(table=saved.id, page=to), room=1000, slots=20),
        Row(
            Button("Roll", RollOn(table=saved.name), "primary"),
            Button("In secret", RollOn(table=saved.name, secret=True)),
        ),
        Row(
            Button("Edit", WriteTable(table=saved.id)) if len(written(rows)) <= _FORM_HOLDS else None,
            Button(
                "Open to players" if saved.hidden else "Hide from players",
                HideTable(table=saved.id, hidden=not saved.hidden),
            ),
            Button("Remove", RemoveTable(table=saved.id), "danger"),
            Button("All tables", OpenTables()),
        ),
        undo_prep(table),
    )


def table_form(table: Table, table_id: int) -> Form:
    table.require_gm("save a table")
    hint = "One a line, with ranges if you like. Dice such as 2d6 are rolled, and [[Name]] rolls another table."
    saved = table.get(SavedTable, table_id) if table_id else None
    typed = written(saved.definition()) if saved else ""
    rows = TextField("rows", "Rows", hint, typed, example="1-4: Fog\n5-6: 2d6 wolves", lines=True)
    questions = [rows] if saved else [TextField("name", "Name", example="On the moor"), rows]
    return Form(saved.name if saved else "New table", WriteTable(table=table_id), questions)


def _about(saved: SavedTable) -> str:
    readers = "for GMs only" if saved.hidden else "open to players"
    return " · ".join((saved.die, counted(len(saved.rows), "row"), readers))


def _how_read(table: Table, reading: Reading) -> Blocks:
    known = {fold(each.name) for each in table.catalogue.all(RollTable)}
    unknown = dict.fromkeys(shorten(name, 80) for name in calls_in(reading.table) if fold(name) not in known)
    return [
        f"Saved, and read as {reading.kind}.",
        reading.notes,
        f"No table is called {listed(unknown, 'or', 5)} yet, so that stays as text." if unknown else None,
    ]


@shows(TableChanged)
def _changed(_: TableChanged) -> Blocks:
    """Nothing, since the panel shows the change."""
    return None
