"""Playing a button's move once for each time that the button is drawn."""

from scenekeeper_rules.core.once import do_once
from scenekeeper_rules.core.table import Move, Table

from ..ui.control import Control


def once(control: Control, drawn: int | None, about: object, move: Move) -> Move:
    """The move, refused if this kind of control has acted on `about` since the action `drawn`.

    A button that 0.1.0 posted has no `drawn`, so it goes by its guard's revision, or without one acts every time.
    """
    since = drawn or (control.guard and control.guard.revision)

    def guarded(table: Table) -> None:
        if since:
            do_once(table, f"{control.CODE} {about}", since)
        move(table)

    return guarded
