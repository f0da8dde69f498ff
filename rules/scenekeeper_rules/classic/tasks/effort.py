"""Rolling a resource on a task: your own, to aid another's, or to encumber it."""

from typing import Literal

from pydantic import Field

from ...core.character import Entry
from ...core.events import Event, Noted
from ...core.model import FreeText
from ...core.moves.sheets import held_entry
from ...core.names import fold
from ...core.numbers import within
from ...core.party import Who, acting, named
from ...core.refusal import OutOfDate, Refusal
from ...core.scene import scene_id_here
from ...core.table import Table
from ..characters.sheet import Sheet
from ..scenes.stage import take_action
from ..scenes.state import MOST_KARMA, Buffer, Karma, Task
from .checks import amend_quality
from .progress import doer, finish_if_done, task_of, tell_hidden_buffer
from .race import SIDES, Race, race_of
from .resources import Kind, identify, pay
from .risk import face_consequence

Aim = Literal["use", "aid", "encumber"]
FETCH_MINUTES = 1


class Effort(Event):
    """One resource rolled on a task."""

    TAG = "classic.effort"

    aim: Aim
    name: FreeText
    kind: Kind
    resource: FreeText
    face: int
    skill: FreeText = ""
    bonus: int = 0
    left: str = ""
    task: int
    doer: FreeText
    goal: FreeText
    # The task as the table may see it, before the roll and after.
    before: Race = Race(time=0)
    race: Race = Race(time=0)
    # The character whom the task is against.
    against: int | None = Field(None, exclude_if=lambda against: against is None)
    # True if it is one of several NPCs' resources that are told in one message.
    together: bool = Field(False, exclude_if=lambda together: not together)
    best_skill: tuple[Entry, ...] = Field((), exclude_if=lambda skill: not skill)

    @property
    def minutes(self) -> int:
        return self.face + self.bonus - (FETCH_MINUTES if self.kind == "stowed" else 0)

    def deed(self) -> str:
        if self.aim == "use":
            return {"stamina": "spends stamina", "risk": "takes a risk"}.get(self.kind, f"uses {self.resource}")
        means = "a risk" if self.kind == "risk" else self.resource
        return f"{'aids' if self.aim == 'aid' else 'encumbers'} {self.doer} with {means}"

    def working(self) -> str:
        skill = f" + {self.bonus} {self.skill}" if self.bonus else ""
        fetch = f" − {FETCH_MINUTES} to fetch it" if self.kind == "stowed" else ""
        total = f" = {self.minutes}" if skill or fetch else ""
        return f"{self.face}{skill}{fetch}{total} off {'the Buffer' if self.aim == 'encumber' else 'Time'}"

    def tell(self) -> str:
        left = f" ({self.left})" if self.left else ""
        return f"{self.name} {self.deed()}{left}: {self.working()}. “{self.goal}” is at {self.race.tell()}."

    def matters(self) -> bool:
        return bool(self.before.shortfall) != bool(self.race.shortfall)

    def recount(self) -> str:
        return f"{self.name} {self.deed()}, and “{self.goal}” is {'late' if self.race.shortfall else 'on time'}."


def use(
    table: Table, who: Who, resource: str, skill: str | None = None, *, new: bool = False, together: bool = False
) -> None:
    character = acting(table, Sheet, who)
    if _is_karma(character, resource):
        raise Refusal("Karma is the GM's, who spends it with /karma. Spend stamina, a risk or a thing in reach.")
    _spend(table, character, task_of(table, character), "use", resource, skill, new=new, together=together)


def meddle(
    table: Table, who: Who, aim: Aim, target: Who, resource: str, skill: str | None = None, *, new: bool = False
) -> None:
    """Aids or encumbers another character's task."""
    if table.actor.is_gm and fold(resource) == "karma" and not skill:
        spend_karma(table, aim, target)
        return
    character, other = acting(table, Sheet, who), named(table, Sheet, target)
    if _is_karma(character, resource):
        raise Refusal("Karma is the GM's, and takes no skill. Spend stamina, a risk or a thing in reach.")
    if other.id == character.id:
        raise Refusal(f"{character.name} cannot {aim} their own task. /task use spends a resource on it.")
    _spend(table, character, task_of(table, other), aim, resource, skill, new=new)


def spend(table: Table, who: Who, aim: Aim, target: Who, resource: str, skill: str | None, *, new: bool) -> None:
    if aim == "use":
        use(table, who, resource, skill, new=new)
    else:
        meddle(table, who, aim, target, resource, skill, new=new)


def spend_karma(table: Table, aim: Aim, target: Who) -> None:
    table.require_gm("spend karma")
    karma = table.single(Karma)
    if not karma.points:
        raise Refusal("You have no karma to spend. It comes from the players' risks, on a 5 or 6.")
    task = task_of(table, named(table, Sheet, target))
    check_aim(task, aim)
    left = f"{table.put(karma.but(points=karma.points - 1)).points} karma left"
    effort = _rolled(table, task, aim, "The GM", "karma", "karma").but(left=left)
    finish_if_done(table, _apply(table, task, effort))


def set_karma(table: Table, points: int, was: int | None = None) -> None:
    """Sets the GM's pool. A button gives what it `was` when it was drawn."""
    table.require_gm("change the GM's karma")
    karma = table.single(Karma)
    if was not in (None, karma.points):
        raise OutOfDate
    table.put(karma.but(points=within(points, "GM's karma", 0, MOST_KARMA)))
    table.emit(Noted(scene=scene_id_here(table), text=f"The GM's karma: {karma.points} → {points}."))


def _is_karma(character: Sheet, resource: str) -> bool:
    return fold(resource) == "karma" and not character.entry("item", resource)


def check_aim(task: Task, aim: Aim) -> None:
    if aim == "encumber" and task.buffer is None:
        raise Refusal(f"“{task.goal}” has no Buffer to encumber. A GM can give it one with /task set.")


def _spend(
    table: Table,
    character: Sheet,
    task: Task,
    aim: Aim,
    typed: str,
    skill: str | None,
    *,
    new: bool,
    together: bool = False,
) -> None:
    check_aim(task, aim)
    character = take_action(table, character)
    resource = identify(table, character, task, typed, new=new)
    trained = held_entry(character, ["skill"], skill) if skill else None
    left = pay(table, character, task, resource)
    if thing := resource.thing(character):
        task = task.but(things=(*task.things, thing))
    effort = _rolled(table, task, aim, character.name, resource.kind, resource.name)
    if trained:
        effort = effort.but(skill=trained.name, bonus=trained.level)
    task = _apply(table, task, effort.but(character=character.id, left=left, together=together))
    if resource.kind == "risk":
        face_consequence(table, character, task.scene)
    finish_if_done(table, task)


def _rolled(table: Table, task: Task, aim: Aim, name: str, kind: Kind, resource: str) -> Effort:
    return Effort(
        scene=task.scene,
        aim=aim,
        name=name,
        kind=kind,
        resource=resource,
        face=table.dice.roll(SIDES, "the resource"),
        task=task.id,
        doer=doer(table, task).name,
        goal=task.goal,
        against=task.against,
        best_skill=doer(table, task).best_skill,
    )


def _apply(table: Table, task: Task, effort: Effort) -> Task:
    before = race_of(table, task).public()
    if effort.aim == "encumber":
        buffer = table.get(Buffer, task.buffer)
        table.put(buffer.but(minutes=max(0, buffer.minutes - effort.minutes)))
    else:
        task = task.but(time=max(0, task.time - effort.minutes), resources=task.resources + 1)
    task = table.put(task)
    table.emit(effort.but(before=before, race=race_of(table, task).public()))
    if effort.aim == "encumber":
        tell_hidden_buffer(table, task)
        return task
    return amend_quality(table, task)
