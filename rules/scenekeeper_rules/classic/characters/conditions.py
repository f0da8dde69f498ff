"""Battered, Stunned, Held, fatal wounds and a setting's own conditions."""

import re

from ...core import limits
from ...core.character import Entry
from ...core.events import Event
from ...core.model import FreeText
from ...core.moves.sheets import add_entry, set_field
from ...core.moves.unread import tell_if_like_a_rule
from ...core.names import fold, lookup, near, split
from ...core.numbers import whole
from ...core.party import Who, named
from ...core.refusal import OutOfDate, Refusal
from ...core.table import Table
from ..definitions import Condition
from ..scenes.state import MOST_MINUTES, Task
from ..tasks.progress import current_task, finish
from .holds import hold, let_go, stop_struggling
from .sheet import FATAL, HELD, STUNNED, Sheet, lasting
from .stuns import note_stun

NEW = "new"
_LEVELS = re.compile(r"(?:levels? |[+x×] ?)?(\d+)(?: ?x| levels?)?", re.IGNORECASE)


class Dealt(Event):
    """The GM deals out what a task's success costs its target. The events that follow it say what that is."""

    TAG = "classic.dealt"

    task: int
    goal: FreeText

    def tell(self) -> str:
        return f"“{self.goal}” has its consequence."


def inflict(table: Table, who: Who, name: str, detail: str | None = None) -> None:
    add_entry(table, who, "condition", name, detail)


def harm(table: Table, who: Who, stamina: int, condition: str, detail: str | None = None) -> None:
    """Deals out what a danger or a task costs someone. The stamina goes first, so that one blow can be fatal.

    With no condition, the detail is one of the GM's own.
    """
    table.require_gm("deal out a consequence")
    character = named(table, Sheet, who)
    if detail and not condition:
        condition, detail = detail, None
    if not stamina and not condition:
        raise Refusal("Choose a condition, some stamina to take, or both.")
    if stamina:
        set_field(table, character.id, "stamina", str(max(0, character.stamina - stamina)))
    if condition:
        inflict(table, character.id, condition, detail)


def undealt(table: Table, task_id: int) -> Task:
    """A task whose success has not cost its target anything yet."""
    task = table.get(Task, task_id)
    if task.dealt:
        raise OutOfDate("That task's consequence has been dealt. For another, use Consequence under GM.")
    return task


def deal(table: Table, task_id: int) -> None:
    """Marks a task's consequence as dealt, ahead of the `harm` that it is."""
    table.require_gm("deal out a consequence")
    task = table.put(undealt(table, task_id).but(dealt=True))
    with table.at(task.channel):
        table.emit(Dealt(character=task.parent, scene=task.scene, task=task.id, goal=task.goal))


def tire(table: Table, task_id: int) -> None:
    """Deals a task's usual consequence: its target loses 1 stamina."""
    deal(table, task_id)
    target = table.get(Sheet, table.get(Task, task_id).against)
    if not target.stamina:
        raise Refusal(f"{target.name} has no stamina left. Consequence can give a fatal wound, or another condition.")
    harm(table, target.id, 1, "")


def add_condition(table: Table, character: Sheet, entry: Entry) -> Sheet:
    entry = _by_its_proper_name(table, entry).but(lasts=entry.lasts)
    condition = table.catalogue.behind(entry, Condition)
    if condition and condition.stacks:
        return _worsened(table, character, entry)
    if held := character.condition(entry.name):
        raise Refusal(f"{character.name} already has the condition {held.name}, and it does not stack.")
    if entry.name not in (STUNNED, HELD):
        tell_if_like_a_rule(table, character, entry)
    if entry.name == FATAL and character.stamina:
        raise Refusal(f"{character.name} still has {character.stamina} stamina. A fatal wound needs it to be 0.")
    if entry.name == STUNNED and entry.lasts and entry.detail:
        raise Refusal(f"That gives Stunned two durations: “{entry.detail}” and {entry.lasts.left}. Keep one.")
    if entry.name == STUNNED and not entry.lasts:
        entry = lasting(entry, _minutes(entry.detail))
        note_stun(table, character)
    if entry.name == HELD:
        entry = hold(table, character, entry)
    if entry.name in (STUNNED, FATAL) and (task := current_task(table, character)):
        finish(table, task, "forfeit")
    if entry.name == FATAL:
        let_go(table, character)
    return character.adding(entry)


def _worsened(table: Table, character: Sheet, entry: Entry) -> Sheet:
    """Adds a level, or as many as the detail says. Any other detail joins those of the earlier levels."""
    if several := _LEVELS.fullmatch(entry.detail):
        entry = entry.but(detail="", level=whole(several[1], f"number of levels of {entry.name}", 1, limits.LEVEL))
    if entry.lasts and entry.level > 1:
        raise Refusal(f"Only one level of {entry.name} can be timed. Add the others without a duration.")
    tell_if_like_a_rule(table, character, entry)
    if (held := character.condition(entry.name)) is None:
        return character.adding(entry)
    details = {fold(part): part for part in split(f"{held.detail},{entry.detail}")}
    return character.replacing(held, held.but(level=held.level + entry.level, detail=", ".join(details.values())))


def lift_condition(table: Table, character: Sheet, entry: Entry) -> None:
    """Does what goes with taking a condition off by hand."""
    if not table.settings.self_edit:
        table.require_gm("take off a condition while self-edit is off")
    if entry.name == HELD:
        stop_struggling(table, character)


def _by_its_proper_name(table: Table, entry: Entry) -> Entry:
    """The condition that an alias such as "grappled" stands for, so that it has its effect."""
    if table.catalogue.behind(entry, Condition):
        return entry
    proper = {name: known.name for known in table.catalogue.all(Condition) for name in (*known.aliases, known.name)}
    if alias := lookup(entry.name, proper):
        return table.catalogue.entry("condition", proper[alias], entry.detail)
    if fold(entry.detail) == NEW:
        return entry.but(detail="")
    if likely := near(entry.name, proper):
        raise Refusal(
            f"There is no condition called “{entry.name}”. Did you mean {proper[likely[0]]}? "
            f"If it is one of your own, give “{NEW}” as its detail."
        )
    return entry


def _minutes(detail: str) -> int:
    number = re.sub(r"(?i)^for |\s*m(in(ute)?s?)?\.?$", "", detail)
    return whole(number, "number of minutes that Stunned lasts", 1, MOST_MINUTES) if detail else 1
