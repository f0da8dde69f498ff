"""The impairment that a backlash brings, from the casting until someone names it."""

from ...core.duration import Duration
from ...core.entity import Entity
from ...core.moves.sheets import add_entry
from ...core.party import Who
from ...core.refusal import OutOfDate
from ...core.table import Table
from ..characters.sheet import Sheet


class Backlash(Entity):
    """An impairment that has yet to be named. Its parent is the caster."""

    TAG = "redage.backlash"


def unnamed(table: Table, backlash: int) -> Backlash:
    found = table.maybe(Backlash, backlash)
    if found is None:
        raise OutOfDate("That impairment has been named already, or is over. /character add can add another.")
    return found


def name_impairment(
    table: Table, who: Who, backlash: int, name: str, detail: str, *, lasts: Duration | None = None
) -> None:
    """Puts a backlash's impairment on the sheet, once. A button of 0.1.0 has 0 for its backlash."""
    if backlash:
        table.delete(unnamed(table, backlash))
    add_entry(table, who, "impairment", name, detail, lasts=lasts)


def forget_backlashes(table: Table, sheet: Sheet) -> None:
    for backlash in table.find(Backlash, parent=sheet.id):
        table.delete(backlash)
