"""The question of whether a typed name is one entry or several."""

from scenekeeper_rules.core.duration import Duration
from scenekeeper_rules.core.moves.typed_entries import SeveralNames

from ....ui.blocks import Blocks, Button, Colour, Row
from ....ui.control import Control
from ....ui.replies import shows


class AddAsRead(Control):
    """Adds what was typed, as one entry or as several."""

    CODE = "sheet.several"

    character: int
    kind: str
    typed: str
    several: bool
    lasts: Duration | None = None


@shows(SeveralNames)
def _both_readings(asked: SeveralNames) -> Blocks:
    sheet = asked.character
    each = AddAsRead(
        guard=sheet.stamp, character=sheet.id, kind=asked.kind, typed=asked.typed, several=True, lasts=asked.lasts
    )
    buttons = Button(f"Add {len(asked.names)}", each, "primary"), Button("Add as one", each.but(several=False))
    return [Colour.WAITING, str(asked), Row(*buttons)]
