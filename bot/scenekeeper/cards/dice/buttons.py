"""The controls of dice notation and macros."""

from scenekeeper_rules.core.dice import Mode
from scenekeeper_rules.core.events import EventRef
from scenekeeper_rules.notation.moves import Secret

from ..control import Control


class RollAgain(Control):
    """It carries the expression itself, because a roll in a direct message is in no log."""

    CODE = "dice.again"
    ANYWHERE = True

    expression: str
    character: int = 0
    secret: Secret | None = None
    mode: Mode | None = None


class Reveal(Control):
    CODE = "dice.reveal"
    ONCE = True

    roll: EventRef


class RollMacro(Control):
    CODE = "macro.roll"

    macro: int


class ListMacros(Control):
    CODE = "macro.list"

    page: int = 0


class NewMacro(Control):
    CODE = "macro.new"


class DeleteMacro(Control):
    """The select that it sits on names the macro."""

    CODE = "macro.delete"

    page: int = 0


class PostMacros(Control):
    CODE = "macro.post"
