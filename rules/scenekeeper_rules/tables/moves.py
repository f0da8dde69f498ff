"""Rolling on a campaign's tables, and keeping its own."""

from typing import Literal

from pydantic import Field

from ..core.audience import GMS_ONLY, gms_and
from ..core.catalogue import SavedTable
from ..core.definitions import RollTable
from ..core.events import Event, EventRef
from ..core.model import FreeText
from ..core.names import match
from ..core.refusal import OutOfDate, Refusal
from ..core.table import Table
from ..notation.moves import disclose
from .rolling import Draw, Throw

MOST_TABLES = 200


class TableRolled(Event):
    """A table was rolled on. The first throw is the table's own."""

    TAG = "table.rolled"
    ASIDE = True

    by: FreeText
    text: FreeText
    throws: tuple[Throw, ...] = Field(min_length=1)
    cut_short: bool = False
    thrown: bool = False
    # As for a secret roll of dice, which `Rolled` explains.
    token: int = 0
    revealed_by: FreeText = ""

    def tell(self) -> str:
        first = self.throws[0]
        return f"{self.by} rolled on {first.table}, {first.die} = {first.total}: {self.text}"


class TableChanged(Event):
    """A GM saved a table, removed it, or changed who knows of it."""

    TAG = "table.changed"

    name: FreeText
    change: Literal["saved", "replaced", "removed", "hidden", "shared"]

    def tell(self) -> str:
        return {
            "saved": f"The table {self.name} is saved.",
            "replaced": f"The table {self.name} is replaced.",
            "removed": f"The table {self.name} is removed.",
            "hidden": f"The table {self.name} is now for GMs only.",
            "shared": f"The table {self.name} is now open to players.",
        }[self.change]


def roll_on_table(table: Table, name: str, *, secret: bool = True, token: int = 0) -> None:
    """A secret result is for the roller and the GMs, and is revealed only by whoever gives `token` again."""
    tables = table.catalogue.all(RollTable)
    if not tables:
        raise Refusal("This campaign has no tables yet. A GM saves one by giving /table its rows or a file.")
    draw = Draw(match(name, tables, "table", lambda each: each.name), table.dice, tables)
    rolled = TableRolled(
        by=table.actor.name,
        text=draw.text,
        throws=tuple(draw.throws),
        cut_short=draw.cut_short,
        thrown=table.dice.thrown,
    )
    table.emit(rolled.but(audience=gms_and(table.actor.user), token=token) if secret else rolled)


def reveal_result(table: Table, ref: EventRef, token: int) -> None:
    rolled = table.event(TableRolled, ref)
    if not rolled.audience or rolled.token != token:
        raise OutOfDate
    disclose(table, ref, rolled.but(audience=None, token=0, revealed_by=table.actor.name))


def save_table(table: Table, rows: RollTable, *, hidden: bool | None = None) -> None:
    """Saves a table, in place of any of its name. Unless told, that one stays as hidden as it was."""
    table.require_gm("save a table")
    old = table.first(SavedTable, name=rows.name)
    if old is None:
        table.require_room(SavedTable, MOST_TABLES, "saved tables; /prep lists them, to remove one")
    saved = as_saved(rows).but(id=old.id if old else 0, hidden=bool(old and old.hidden) if hidden is None else hidden)
    _tell(table, table.put(saved), "replaced" if old else "saved")


def as_saved(rows: RollTable) -> SavedTable:
    return SavedTable(name=rows.name, summary=rows.summary, die=rows.die, rows=rows.rows)


def hide_table(table: Table, table_id: int, hidden: bool) -> None:
    table.require_gm("change a table")
    _tell(table, table.put(table.get(SavedTable, table_id).but(hidden=hidden)), "hidden" if hidden else "shared")


def remove_table(table: Table, table_id: int) -> None:
    table.require_gm("remove a table")
    saved = table.get(SavedTable, table_id)
    table.delete(saved)
    _tell(table, saved, "removed")


def _tell(table: Table, saved: SavedTable, change: Literal["saved", "replaced", "removed", "hidden", "shared"]) -> None:
    table.prep = True
    table.emit(TableChanged(name=saved.name, change=change, audience=GMS_ONLY))
