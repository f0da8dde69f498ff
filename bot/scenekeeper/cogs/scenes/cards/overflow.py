"""Keeping a GM's panel to one message in a busy scene, since only one can be redrawn in place."""

from ....ui.blocks import Block, Button, Card, Row, Select
from ....ui.control import Control
from ....ui.fitting import COMPONENTS, components
from .gm import back_to_gm, gm_heading


class OpenOverflow(Control):
    """Opens the controls that the GM's panel has no room for."""

    CODE = "gm.overflow"


def in_one_message(panel: Card) -> Card:
    kept, moved = _split(panel)
    return Card(panel.colour, kept[:-1], _more(), kept[-1]) if moved else panel


def overflow_card(panel: Card) -> Card:
    _, moved = _split(panel)
    return Card(gm_heading("More controls"), moved, Row(back_to_gm())) if moved else panel


def _more() -> Row:
    return Row(Button("More controls", OpenOverflow()))


def _split(panel: Card) -> tuple[list[Block], list[Block]]:
    """The blocks that stay and those that go: lists first and then rows, from the end up, but never the last two."""
    if components(panel.blocks) <= COMPONENTS:
        return panel.blocks, []
    upwards = list(enumerate(panel.blocks[:-2]))[::-1]
    moved: list[int] = []
    kept = panel.blocks
    for place in (place for kind in (Select, Row) for place, block in upwards if isinstance(block, kind)):
        moved.append(place)
        kept = [block for at, block in enumerate(panel.blocks) if at not in moved]
        if components([*kept, _more()]) <= COMPONENTS:
            break
    return kept, [panel.blocks[place] for place in sorted(moved)]
