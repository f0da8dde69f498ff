"""Luck and quality."""

from pydantic import Field

from ...core.events import Event
from ...core.model import FreeText
from ...core.party import Who, acting, active
from ...core.refusal import Refusal
from ...core.scene import scene_id_here
from ...core.table import Table
from ..characters.sheet import Sheet
from ..scenes.state import Task
from .progress import called, doer
from .race import SIDES

LUCKY = 4
BEST_QUALITY = 6


class LuckChecked(Event):
    TAG = "classic.luck"

    name: FreeText
    face: int

    @property
    def lucky(self) -> bool:
        return self.face >= LUCKY

    def tell(self) -> str:
        return f"{self.name}'s luck check is a {self.face}: {'Success' if self.lucky else 'Failure'}."


class QualityChecked(Event):
    TAG = "classic.quality"

    name: FreeText
    goal: FreeText
    face: int
    resources: int
    task: int = Field(0, exclude_if=lambda task: not task)

    @property
    def quality(self) -> int:
        return min(BEST_QUALITY, self.face + self.resources)

    def working(self) -> str:
        return f"{self.face} + {self.resources} for resources = {self.face + self.resources}"

    def tell(self) -> str:
        return f"Quality {self.quality} of {BEST_QUALITY} for {self.name}'s “{self.goal}” ({self.working()})."

    def matters(self) -> bool:
        return self.quality in (1, BEST_QUALITY)

    def recount(self) -> str:
        return f"{self.name}'s “{self.goal}” is of Quality {self.quality} of {BEST_QUALITY}."


def luck(table: Table, who: Who = None) -> None:
    """Rolls a luck check. It needs no character: a GM may ask chance about the weather."""
    character = acting(table, Sheet, who) if who else active(table, Sheet)
    face, table.undoable = table.dice.roll(SIDES, "luck"), True
    name = character.name if character else table.actor.name
    table.emit(
        LuckChecked(character=character.id if character else None, scene=scene_id_here(table), name=name, face=face)
    )


def quality(table: Table, who: Who) -> None:
    """Judges the character's latest task."""
    character = acting(table, Sheet, who)
    task = table.first(Task, parent=character.id, open=None, last=1)
    if task is None or not task.seen_by(table.actor):
        raise Refusal(f"{character.name} has had no task to judge. /task start begins one.")
    quality_of(table, task)


def quality_of(table: Table, task: Task) -> None:
    character = acting(table, Sheet, doer(table, task).id)
    if task.result == "forfeit":
        raise Refusal(f"{called(task, table.actor)} was forfeit, so there is nothing to judge.")
    if task.quality is not None:
        raise Refusal(f"{called(task, table.actor)} already has Quality {task.quality}. A task is judged once.")
    face = table.dice.roll(SIDES, "quality")
    checked = QualityChecked(
        character=character.id,
        scene=task.scene,
        name=character.name,
        goal=task.goal,
        face=face,
        resources=task.resources,
        task=task.id,
    )
    with table.at(task.channel):
        _judge(table, task, checked)


def amend_quality(table: Table, task: Task) -> Task:
    """Counts one more resource towards a task that was judged early. Its die stands."""
    if task.quality is None or task.quality == BEST_QUALITY:
        return task
    first = table.stored_event(task.judged_in) if task.judged_in else None
    if not isinstance(first, QualityChecked):
        return table.put(task.but(quality=task.quality + 1))
    return _judge(table, task, first.but(resources=task.resources, supersedes=(first.ref,), audience=None))


def _judge(table: Table, task: Task, checked: QualityChecked) -> Task:
    return table.put(task.but(quality=checked.quality, judged_in=table.emit(checked).ref))
