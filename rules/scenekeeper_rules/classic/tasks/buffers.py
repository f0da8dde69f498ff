"""Rolling, fixing or sharing a task's Buffer."""

from dataclasses import dataclass

from pydantic import Field

from ...core.audience import GMS_ONLY
from ...core.character import Entry
from ...core.events import Event
from ...core.model import FreeText
from ...core.names import listed, match
from ...core.numbers import within
from ...core.party import Who, named
from ...core.refusal import Refusal
from ...core.table import Table
from ..characters.sheet import Sheet, defense
from ..definitions import MOST_SEVERITY
from ..scenes.stage import on_stage, scene_here
from ..scenes.state import MOST_MINUTES, RECENT_TASKS, Buffer, Task
from .progress import doer
from .race import SIDES, Race, race_of, with_faces


@dataclass(frozen=True)
class Pressure:
    """Where a new task's Buffer comes from: one source at most, and with none there is no hurry."""

    severity: int | None = None
    minutes: int | None = None
    against: Who = None
    # A task's id or goal, or the name of its character.
    share: Who = None
    hidden: bool = False


class BufferSet(Event):
    """A task's new Buffer. It is apart from the task's own event, so that hidden dice stay with the GMs."""

    TAG = "classic.buffer.set"

    race: Race
    source: FreeText
    best_skill: tuple[Entry, ...] = Field((), exclude_if=lambda skill: not skill)

    def working(self) -> str:
        return with_faces(self.source, self.dice)

    def tell(self) -> str:
        return f"Buffer {self.race.buffer} ({self.working()}){', hidden from the players' if self.audience else ''}."


def check_pressure(pressure: Pressure) -> None:
    sources = ("severity", "minutes", "against", "share")
    given = [source for source in sources if getattr(pressure, source) is not None]
    if len(given) > 1:
        raise Refusal(f"A task has one Buffer, and you gave {listed(given)}. Keep one of them.")
    if pressure.hidden and not given:
        raise Refusal(f"There is no Buffer to hide. Give it one with {listed(sources, 'or')}.")
    within(pressure.severity or 0, "severity", 0, MOST_SEVERITY)
    within(pressure.minutes or 0, "Buffer in minutes", 0, MOST_MINUTES)


def opponent(table: Table, character: Sheet, against: Who) -> Sheet:
    target = named(table, Sheet, against)
    if target.id == character.id:
        raise Refusal(f"{character.name} cannot have a task against themselves. Name someone else.")
    return on_stage(table, target)


def shareable(table: Table) -> list[Task]:
    """This scene's tasks that have a Buffer: the open ones, then the finished ones, newest first."""
    scene = scene_here(table)
    recent = table.find(Task, channel=table.channel, open=False, last=RECENT_TASKS)
    tasks = [*table.find(Task, channel=table.channel), *reversed(recent)]
    return [task for task in tasks if scene and task.scene == scene.id and task.buffer]


def lender(table: Table, share: str | int) -> Task:
    tasks = shareable(table)
    if not tasks:
        raise Refusal("No task in this scene has a Buffer to share. Give a severity or minutes instead.")
    if isinstance(share, int):
        return table.get(Task, share)
    names = [(name, task) for task in tasks for name in (doer(table, task).name, task.goal)]
    return match(share, names, "task with a Buffer", lambda pair: pair[0])[1]


def shared(table: Table, task: Task, source: Task, *, hidden: bool) -> Task:
    """The task with another's Buffer: the whole of it beside an open task, or what a finished one left."""
    buffer = table.get(Buffer, source.buffer)
    if hidden and buffer.audience is None:
        raise Refusal("The table has already seen that Buffer. Share it as it is, or hide it first with /task set.")
    own = [other for other in shareable(table) if other.parent == task.parent and other.buffer == buffer.id]
    late = max(other.late + (other.time if other.result in ("success", "failure") else 0) for other in (source, *own))
    told = f"shared with {doer(table, source).name}'s “{source.goal}”" + (f", {late} already gone" if late else "")
    task = task.but(late=late, buffer=buffer.id)
    # A player who joins a hidden Buffer has no secret to send the GM.
    return task if buffer.audience and not table.actor.is_gm else _announced(table, task, buffer, told)


def with_buffer(table: Table, task: Task, pressure: Pressure, target: Sheet | None, source: Task | None) -> Task:
    """Rolls or finds the task's Buffer, and tells whoever may know it."""
    if source:
        return shared(table, task, source, hidden=pressure.hidden)
    if target:
        rating = defense(table, target)
        minutes, told = _rolled(table, min(rating, MOST_SEVERITY)), f"against {target.name}'s Defense {rating}"
    elif pressure.severity is not None:
        minutes, told = _rolled(table, pressure.severity), f"severity {pressure.severity}"
    elif pressure.minutes is not None:
        minutes, told = pressure.minutes, "fixed"
    else:
        return task
    buffer = table.put(Buffer(minutes=minutes, channel=table.channel, audience=GMS_ONLY if pressure.hidden else None))
    return _announced(table, task, buffer, told)


def kept(table: Table, task: Task) -> Task:
    """Tells whoever may know it of the Buffer that a task has kept while it was set aside."""
    buffer = table.maybe(Buffer, task.buffer)
    if buffer is None or (buffer.audience and not table.actor.is_gm):
        return task
    return _announced(table, task, buffer, "as it now stands")


def _rolled(table: Table, severity: int) -> int:
    return sum(table.dice.many(MOST_SEVERITY - severity, SIDES, "the Buffer"))


def _announced(table: Table, task: Task, buffer: Buffer, source: str) -> Task:
    task = task.but(buffer=buffer.id)
    told = BufferSet(race=race_of(table, task), source=source, best_skill=doer(table, task).best_skill)
    table.emit(told.but(character=task.parent, scene=task.scene, audience=buffer.audience))
    return task
