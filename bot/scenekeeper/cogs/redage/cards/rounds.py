"""Rounds and turns: their buttons, and the line that says whose turn it is."""

from scenekeeper_rules.core.names import listed
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.redage.characters.sheet import Sheet
from scenekeeper_rules.redage.combat.fights import Fight
from scenekeeper_rules.redage.combat.turns import turn_order, whose_turn
from scenekeeper_rules.redage.settings import HouseRules

from ....ui.blocks import Blocks, Button
from ....ui.control import Control
from ....ui.markdown import bold, shorten, small


class NextTurn(Control):
    """Ends the turn that this combatant is due in, unless it is over."""

    CODE = "redage.turn"

    of: int
    round: int


class FirstSide(Control):
    CODE = "redage.first"

    foes: bool


def _names(sheets: list[Sheet]) -> str:
    return listed((shorten(sheet.name, 24) for sheet in sheets), most=4)


def turn_lines(table: Table) -> Blocks:
    """Whose turn it is, and the order of the round."""
    order, due = turn_order(table), whose_turn(table)
    if not due:
        return None
    if table.single(HouseRules).turns == "sides":
        return bold(f"Turn: the {'foes' if due[0].is_npc else 'party'} ({_names(due)})")
    return [bold(f"Turn: {_names(due)}"), small(shorten(" → ".join(map(_names, order)), 300))]


def next_turn_button(table: Table, fight: Fight) -> Button | None:
    due = whose_turn(table)
    return Button("Next turn", NextTurn(of=due[0].id, round=fight.round)) if due else None


def first_side_button(table: Table, fight: Fight) -> Button | None:
    """The choice of which side begins, in the first round."""
    if table.single(HouseRules).turns != "sides" or fight.round > 1 or not turn_order(table):
        return None
    return Button("Party first" if fight.foes_first else "Foes first", FirstSide(foes=not fight.foes_first))
