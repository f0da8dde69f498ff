"""Red Age's own guard against a double click, which `core.once` has replaced."""

from ..core.refusal import OutOfDate
from ..core.table import Table
from ..redage.characters.sheet import Sheet
from ..redage.combat.state import combat_state_of


def require_no_roll_since(table: Table, sheet: Sheet, action: int) -> None:
    last = combat_state_of(table, sheet).last_roll
    if last and last.action > action:
        raise OutOfDate
