"""Starting a task, and the GM's corrections to one."""

from pydantic import Field

from ...core import limits
from ...core.audience import GMS_ONLY
from ...core.dice import ThrownDice
from ...core.events import Event, Noted
from ...core.model import FreeText
from ...core.names import clean, fold
from ...core.numbers import within
from ...core.party import Who, acting
from ...core.refusal import Refusal
from ...core.table import Table
from ..characters.sheet import STUNNED, Sheet, hindrances
from ..definitions import MOST_DIFFICULTY
from ..scenes.stage import can_act, check_can_act, in_crunch, open_scene, take_action
from ..scenes.state import MOST_MINUTES, MOST_TASKS, RECENT_TASKS, Buffer, ClassicScene, Task
from .buffers import Pressure, check_pressure, kept, lender, opponent, with_buffer
from .progress import (
    Busy,
    busy_elsewhere,
    current_task,
    finish_if_done,
    may_resolve,
    task_of,
    tasks_here,
    tell_hidden_buffer,
)
from .race import SIDES, race_of, with_faces

NO_PRESSURE = Pressure()


class TaskStarted(Event):
    """A new task. Its dice are the Time, and if there is a Buffer, a `BufferSet` follows."""

    TAG = "classic.task.started"
    LOW_IS_GOOD = True

    task: int
    name: FreeText
    goal: FreeText
    difficulty: int
    hindrances: tuple[tuple[FreeText, int], ...] = ()
    time: int
    buffered: bool
    hidden: bool
    in_crunch: bool
    against: int | None = Field(None, exclude_if=lambda against: against is None)
    # True if it takes up a forfeited task, so that nothing was rolled.
    resumed: bool = Field(False, exclude_if=lambda resumed: not resumed)

    def working(self) -> str:
        if self.resumed:
            return "as it was when forfeited, with no new roll"
        added = "".join(f" + {dice} for {condition}" for condition, dice in self.hindrances)
        return with_faces(f"difficulty {self.difficulty}{added}", self.dice)

    def tell(self) -> str:
        buffer = ", Buffer hidden" if self.hidden else "" if self.buffered else ", no Buffer"
        return f"{self.name} starts “{self.goal}”: Time {self.time} ({self.working()}){buffer}."

    def matters(self) -> bool:
        return True

    def recount(self) -> str:
        return f"{self.name} starts “{self.goal}”."


def is_free(table: Table, character: Sheet) -> bool:
    return can_act(table, character) and not current_task(table, character) and not character.condition(STUNNED)


def check_free(table: Table, character: Sheet) -> None:
    """Refuses a character who cannot start a task now."""
    check_can_act(table, character)
    if character.condition(STUNNED):
        if any(character.id in scene.stunned and scene.channel != table.channel for scene in table.find(ClassicScene)):
            raise Refusal(
                f"{character.name} is Stunned in another channel's scene, so only the Ticks there wear it off. "
                "/task rest ends it too, or a GM can lift it."
            )
        raise Refusal(f"{character.name} is Stunned and cannot start a task. It wears off with the GM's Tick.")
    if task := current_task(table, character):
        if task.channel != table.channel:
            raise busy_elsewhere(table, character, task)
        busy = f"{character.name} is busy with “{task.goal}”"
        ways = "Resolve or forfeit" if may_resolve(table) else "Finish or forfeit"
        raise Busy(f"{busy}. {ways} that task first.", task.id, may_resolve=may_resolve(table))
    if len(tasks_here(table)) >= MOST_TASKS:
        raise Refusal(f"A scene can have {MOST_TASKS} open tasks. Resolve one first.")


def start(
    table: Table, who: Who, goal: str, difficulty: int, pressure: Pressure = NO_PRESSURE, *, breaks_out: bool = False
) -> None:
    character, goal = acting(table, Sheet, who), clean(goal, "goal", limits.GOAL)
    within(difficulty, "difficulty", 0, MOST_DIFFICULTY)
    check_pressure(pressure)
    scene = open_scene(table, goal)
    check_free(table, character)
    character = take_action(table, character)
    if not table.actor.is_gm and (left := _set_aside(table, character, scene, goal)):
        _take_up(table, character, left)
        return
    target = None if pressure.against is None else opponent(table, character, pressure.against)
    source = None if pressure.share is None else lender(table, pressure.share)
    added = hindrances(table, character)
    task = table.put(
        Task(
            parent=character.id,
            channel=table.channel,
            scene=scene.id,
            goal=goal,
            time=sum(table.dice.many(difficulty + min(sum(added.values()), limits.LEVEL), SIDES, "Time")),
            against=target.id if target else None,
            breaks_out=breaks_out,
            fresh=bool(scene.round),
            difficulty=difficulty,
        )
    )
    table.emit(
        TaskStarted(
            character=character.id,
            scene=scene.id,
            task=task.id,
            name=character.name,
            goal=goal,
            difficulty=difficulty,
            hindrances=tuple(added.items()),
            time=task.time,
            in_crunch=task.fresh,
            against=task.against,
            buffered=pressure != NO_PRESSURE,
            hidden=pressure.hidden or bool(source and race_of(table, source).hidden),
        )
    )
    finish_if_done(table, table.put(with_buffer(table, task, pressure, target, source)))


def _set_aside(table: Table, character: Sheet, scene: ClassicScene, goal: str) -> Task | None:
    """The character's last try at this goal in the scene, if they gave it up by choice."""
    finished = table.find(Task, parent=character.id, open=False, last=RECENT_TASKS)
    tries = [task for task in finished if task.scene == scene.id and fold(task.goal) == fold(goal)]
    return tries[-1] if tries and tries[-1].set_aside else None


def _take_up(table: Table, character: Sheet, left: Task) -> None:
    """Carries on from a forfeited task. Fresh dice would be a free reroll, and would lose what others had added."""
    if isinstance(table.dice, ThrownDice) and table.dice.has_more:
        raise Refusal(f"{character.name} forfeited that task, and goes back to it as it was. Start it with no dice.")
    carried = ("scene", "goal", "time", "buffer", "late", "against", "breaks_out", "resources", "things", "difficulty")
    task = table.put(Task(parent=character.id, channel=table.channel, **{key: getattr(left, key) for key in carried}))
    table.emit(
        TaskStarted(
            character=character.id,
            scene=task.scene,
            task=task.id,
            name=character.name,
            goal=task.goal,
            difficulty=task.difficulty or 0,
            time=task.time,
            in_crunch=in_crunch(table),
            against=task.against,
            buffered=task.buffer is not None,
            hidden=race_of(table, task).hidden,
            resumed=True,
        )
    )
    finish_if_done(table, kept(table, task))


def adjust(
    table: Table, who: Who, time: int | None = None, minutes: int | None = None, hidden: bool | None = None
) -> None:
    """Sets a task's Time or Buffer, or hides or reveals the Buffer. A shared Buffer changes for all its tasks."""
    table.require_gm("set a task's numbers")
    character = acting(table, Sheet, who)
    task = task_of(table, character)
    if (time, minutes, hidden) == (None, None, None):
        raise Refusal("Say what to change: the Time, the Buffer, or whether the Buffer is hidden.")
    if time is not None:
        task = task.but(time=within(time, "Time", 0, MOST_MINUTES))
    buffer = table.maybe(Buffer, task.buffer)
    if minutes is not None:
        total = within(minutes, "Buffer", 0, MOST_MINUTES) + task.late
        buffer = (buffer or Buffer(minutes=0, channel=table.channel)).but(minutes=total)
    if buffer is None and hidden:
        raise Refusal("That task has no Buffer to hide. Give it one as well.")
    if buffer is not None:
        audience = buffer.audience if hidden is None else GMS_ONLY if hidden else None
        task = task.but(buffer=table.put(buffer.but(audience=audience)).id)
    task = table.put(task)
    text = f"The GM sets {character.name}'s task “{task.goal}” to {race_of(table, task).public().tell()}."
    table.emit(Noted(character=character.id, scene=task.scene, text=text))
    tell_hidden_buffer(table, task)
    finish_if_done(table, task)
