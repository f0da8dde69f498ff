"""The reply to a roll on a table."""

from scenekeeper_rules.core.events import EventRef
from scenekeeper_rules.tables.moves import TableRolled
from scenekeeper_rules.tables.rolling import DEPTH, MOST_CALLS, Throw

from ....ui.blocks import Blocks, Button, Row
from ....ui.control import Control
from ....ui.markdown import bold, dotted, shorten, small
from ....ui.prose import prose
from ....ui.replies import THROWN, shows


class RollOn(Control):
    CODE = "table.roll"

    table: str
    secret: bool = False


class RevealResult(Control):
    CODE = "table.reveal"
    ONCE = True

    roll: EventRef
    token: int = 0


@shows(TableRolled)
def _rolled(roll: TableRolled) -> Blocks:
    first, *others = roll.throws
    secret = roll.audience is not None
    notes = dotted(
        roll.by,
        shorten(" · ".join(map(_working, (first.but(table=""), *others))), 600),
        THROWN if roll.thrown else None,
        f"Revealed by {roll.revealed_by}" if roll.revealed_by else None,
    )
    cut = f"Not all was rolled: a result can call {MOST_CALLS} rolls, {DEPTH} tables deep."
    return [
        bold(first.table),
        prose(roll.text),
        small(notes),
        small(cut) if roll.cut_short else None,
        Row(
            Button("Reveal", RevealResult(roll=roll.ref, token=roll.token), "primary") if secret else None,
            Button("Roll again", RollOn(table=first.table, secret=True)) if secret else None,
        ),
    ]


def _working(throw: Throw) -> str:
    faces = f" ({', '.join(map(str, throw.faces))})" if throw.faces not in ((), (throw.total,)) else ""
    return f"{throw.table}{', ' if throw.table else ''}{throw.die}{faces} = {throw.total}"
