"""Finding a character's task, and how a task ends."""

from ...core.audience import GMS_ONLY, Actor
from ...core.events import Event, Noted
from ...core.model import FreeText
from ...core.names import counted, fold, listed
from ...core.party import Who, acting, controls
from ...core.refusal import OutOfDate, Refusal
from ...core.scene import Ending, Scene
from ...core.table import Table
from ..characters.sheet import HELD, Sheet
from ..scenes.stage import in_crunch, opponents
from ..scenes.state import RECENT_TASKS, Result, Task
from .race import Race, race_of


class NoTask(Refusal):
    """A refusal for a character with no open task. The way forward is to start one."""

    def __init__(self, message: str, character: int, *, in_a_fight: bool = False) -> None:
        super().__init__(message)
        self.character, self.in_a_fight = character, in_a_fight


class Busy(Refusal):
    """A refusal because of an open task. The way forward is to end it."""

    def __init__(self, message: str, task: int, *, may_resolve: bool) -> None:
        super().__init__(message)
        self.task, self.may_resolve = task, may_resolve


class WouldFail(Refusal):
    """A refusal to fail a late task unasked. The way forward is another resource, or to resolve it all the same."""

    def __init__(self, message: str, task: Task) -> None:
        super().__init__(message)
        self.task = task


class TaskEnded(Event):
    TAG = "classic.task.ended"

    task: int
    name: FreeText
    goal: FreeText
    result: Result
    race: Race
    against: int | None = None
    freed: bool = False
    judged: bool = False

    def tell(self) -> str:
        freed = f" {self.name} is no longer Held." if self.freed else ""
        return f"{self.result.capitalize()}: {self.name}'s task “{self.goal}” ({self.race.tell()}).{freed}"

    def matters(self) -> bool:
        return True

    def recount(self) -> str:
        deed = {"success": "succeeds at", "failure": "fails at", "forfeit": "gives up on"}[self.result]
        return f"{self.name} {deed} “{self.goal}”{', and is no longer Held' if self.freed else ''}."


def tasks_here(table: Table) -> list[Task]:
    return table.find(Task, channel=table.channel)


def doer(table: Table, task: Task) -> Sheet:
    """The task's character. In a view, an NPC who has since gone where the viewer cannot look is only Someone."""
    if table.looking:
        return table.maybe(Sheet, task.parent) or Sheet(name="Someone", role="npc")
    return table.get(Sheet, task.parent)


def current_task(table: Table, character: Sheet) -> Task | None:
    return table.first(Task, parent=character.id)


def called(task: Task, viewer: Actor) -> str:
    """The task's goal in quotes, or for a viewer who cannot look where it is played, only "That task"."""
    return f"“{task.goal}”" if task.seen_by(viewer) else "That task"


def busy_elsewhere(table: Table, character: Sheet, task: Task) -> Refusal:
    """The refusal for a task in another channel. It can be forfeited from here, since that channel may be gone."""
    if task.seen_by(table.actor):
        busy = f"{character.name} is busy with “{task.goal}” in another channel."
    else:
        busy = f"{character.name} is busy with a task in another channel."
    if not controls(table, character):
        return Refusal(busy)
    return Busy(f"{busy} Carry on with it there, or forfeit it here.", task.id, may_resolve=False)


def task_of(table: Table, character: Sheet) -> Task:
    """The character's open task, which is worked on in the channel where it began."""
    task = _open_task(table, character)
    if task.channel != table.channel:
        raise busy_elsewhere(table, character, task)
    return task


def _open_task(table: Table, character: Sheet) -> Task:
    task = current_task(table, character)
    if task is None:
        busy = listed(doer(table, other).name for other in tasks_here(table))
        others = f" Open tasks here belong to {busy}." if busy else ""
        if controls(table, character):
            told = f"{character.name} has no open task. /task start begins one.{others}"
            raise NoTask(told, character.id, in_a_fight=bool(opponents(table, character)))
        raise Refusal(f"{character.name} has no open task.{others}")
    return task


def still_open(table: Table, task_id: int) -> Task:
    """The task that a control was drawn for."""
    task = table.get(Task, task_id)
    if not task.open:
        raise OutOfDate(f"{called(task, table.actor)} is over, so nothing was changed. /scene show has the open tasks.")
    return task


def finish(table: Table, task: Task, result: Result, race: Race | None = None) -> None:
    """Ends a task, from whichever channel. It is told only to those who can look where it was played."""
    character, race = doer(table, task), race or race_of(table, task)
    held = character.condition(HELD) if task.breaks_out and result == "success" else None
    if held:
        table.put(character.without(held))
    table.put(task.but(open=False, result=result, time=race.time))
    ended = TaskEnded(
        character=character.id,
        scene=task.scene,
        task=task.id,
        name=character.name,
        goal=task.goal,
        result=result,
        race=race.public(),
        against=task.against,
        freed=held is not None,
        judged=task.quality is not None,
    )
    with table.at(task.channel):
        table.emit(ended)


def finish_if_done(table: Table, task: Task) -> None:
    """Ends in success a task whose Time has reached 0 in Crunch Time."""
    if task.time == 0 and in_crunch(table):
        finish(table, task, "success")


def settle(table: Table, task: Task) -> None:
    finish(table, task, "failure" if race_of(table, task).shortfall else "success")


def own_ending(table: Table, scene: Scene) -> Ending | None:
    """How the last task with the scene's own goal ended, if there was one, as in a scene that a task opened."""
    finished = table.find(Task, channel=table.channel, open=False, last=RECENT_TASKS)
    tries = [task.result for task in finished if task.scene == scene.id and fold(task.goal) == fold(scene.goal)]
    if not tries:
        return None
    return "abandon" if tries[-1] == "forfeit" else tries[-1]


def may_resolve(table: Table) -> bool:
    return table.actor.is_gm or not in_crunch(table)


def resolve(table: Table, who: Who, *, sure: bool = True) -> None:
    """Settles the character's task. Unless the user is `sure`, one that the table can see is late is refused."""
    task = task_of(table, acting(table, Sheet, who))
    if not may_resolve(table):
        told = "In Crunch Time the clock settles a task: it is done at Time 0. Only a GM can resolve it sooner."
        raise table.gm_refusal(told) if table.actor.manages_server else Busy(told, task.id, may_resolve=False)
    if not sure and (over := race_of(table, task).public().shortfall):
        raise WouldFail(f"“{task.goal}” is {counted(over, 'minute')} over its Buffer, so it would fail.", task)
    # Otherwise a player could resolve and undo until they had found the hidden Buffer.
    table.revealing = race_of(table, task).hidden
    settle(table, task)


def forfeit(table: Table, who: Who) -> None:
    """Gives up the character's task, wherever it began."""
    finish(table, _open_task(table, acting(table, Sheet, who)).but(set_aside=True), "forfeit")


def tell_hidden_buffer(table: Table, task: Task) -> None:
    """Tells the GM who changed a hidden Buffer where it now stands."""
    race = race_of(table, task)
    if race.hidden and table.actor.is_gm:
        text = f"{doer(table, task).name}'s task: {race.tell()}."
        table.emit(Noted(character=task.parent, scene=task.scene, text=text, audience=GMS_ONLY))
