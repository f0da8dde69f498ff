"""The GM's form for handing out things and money."""

from collections.abc import Container, Sequence

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.moves.loot import Looted, lootable
from scenekeeper_rules.core.names import listed
from scenekeeper_rules.core.party import roster
from scenekeeper_rules.core.questions import Question, TextField
from scenekeeper_rules.core.table import Table

from ....ui.blocks import Button, Form
from ....ui.control import Control
from ....ui.picks import ask_who
from ....ui.replies import routine, shows


class Loot(Control):
    CODE = "loot"


def loot_button() -> Button:
    return Button("Loot", Loot())


def loot_form(table: Table, control: Control, things: Sequence[str] = (), takers: Container[int] = ()) -> Form:
    """Asks for "characters", "things" and "money". It starts with these things, and these characters chosen."""
    table.require_gm("hand out loot")
    hint = "Each gets all of it. Leave it empty for everyone here"
    questions: list[Question] = ask_who(roster(table, Character), "Who gets it?", hint, takers)
    if kinds := lootable(table):
        others = listed((f"{kind.name}:" for kind in kinds[1:]), "or")
        hint = "One a line, with any detail in brackets" + (f". A line can start with {others}" if others else "")
        example = "Silver key\nTorch x3" if kinds[0].levelled else "Silver key"
        questions.append(TextField("things", "Things", hint, "\n".join(things), example, required=False, lines=True))
    if table.game.money:
        questions.append(TextField("money", "Money", required=False))
    return Form("Loot", control, questions)


shows(Looted)(routine)
