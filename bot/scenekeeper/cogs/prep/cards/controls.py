"""The controls that write prepared scenes and clocks."""

from scenekeeper_rules.core.model import Model
from scenekeeper_rules.prep.editing import Part

from ....ui.control import Control


class FoeNumbers(Model):
    """So many of an enemy that may have no page yet."""

    name: str
    count: int
    numbers: dict[str, str]


class NewPrepared(Control):
    """Opens and answers the form that prepares a scene. A game can give it numbers and enemies to start with."""

    CODE = "prep.new"

    numbers: dict[str, str] = {}  # noqa: RUF012
    foes: tuple[FoeNumbers, ...] = ()


class EditPrepared(Control):
    """Opens and answers the form of one part of a prepared scene."""

    CODE = "prep.edit"

    prepared: int
    part: Part
    # On a form, the part's fingerprint when it was opened.
    seen: str = ""


class Include(Control):
    """A select that adds the chosen page to a prepared scene, as an enemy or to be revealed."""

    CODE = "prep.include"

    prepared: int
    as_enemy: bool


class CopyScene(Control):
    CODE = "prep.copy"

    scene: int
    drawn: int


class UndoPrep(Control):
    """Takes back this action of prep, and redraws the prep panel."""

    CODE = "prep.undo"

    action: int


class OpenClocks(Control):
    CODE = "clocks"

    page: int = 0


class OpenClock(Control):
    """A select that opens the chosen clock."""

    CODE = "clock"


class WriteClock(Control):
    """Opens and answers the form of the clock with this id, or of a new one."""

    CODE = "clock.write"

    clock: int = 0


class StartClock(Control):
    """Puts a prepared clock on the cards, empty."""

    CODE = "clock.start"

    clock: int


class ResetClock(Control):
    """Empties a clock, and takes it off the cards until it moves again."""

    CODE = "clock.reset"

    clock: int


class DeleteClock(Control):
    CODE = "clock.delete"

    clock: int
