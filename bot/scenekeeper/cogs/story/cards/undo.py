"""The Undo button, and how an undone action is shown."""

from scenekeeper_rules.core.moves.undo import Undone

from ....ui.blocks import Blocks, Lines
from ....ui.control import Control
from ....ui.markdown import md, struck
from ....ui.replies import shows


class Undo(Control):
    """Takes back this action, if it is still the last one here or, with `prep`, the last of the GMs' prep."""

    CODE = "undo"

    action: int = 0
    prep: bool = False


@shows(Undone)
def _undone(event: Undone) -> Blocks:
    return [md("**Undone** by {}", event.by), Lines([struck(line) for line in event.told])]
