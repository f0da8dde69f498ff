"""A call on several characters: which of its rolls is this user's."""

from ...core.names import listed
from ...core.party import controls
from ...core.refusal import OutOfDate, Refusal
from ...core.table import Table
from ..characters.sheet import Sheet
from .calls import CalledCheck


def group_calls(table: Table, group: int) -> list[CalledCheck]:
    """The rolls of one call that still wait, and that this user may make."""
    waiting = [call for call in table.find(CalledCheck) if call.group == group]
    if not waiting:
        raise OutOfDate("That call has already been answered or withdrawn.")
    if mine := [call for call in waiting if controls(table, table.get(Sheet, call.character))]:
        return mine
    raise Refusal(f"You have no roll to make here. It waits for {listed(call.roller for call in waiting)}.")


def own_call(table: Table, group: int) -> CalledCheck | None:
    """The user's roll in a call on several, unless they must say for whom they roll."""
    own = [call for call in group_calls(table, group) if table.actor.user in call.waiting_on]
    return own[0] if len(own) == 1 else None
