"""Crunch Time, the Tick and timers."""

from collections.abc import Sequence

from pydantic import Field

from ...core.audience import GMS_ONLY
from ...core.events import Event, Noted
from ...core.model import FreeText
from ...core.moves.durations import pass_rounds
from ...core.moves.sheets import held_entry
from ...core.names import clean, counted, listed, match
from ...core.numbers import within
from ...core.party import Who, acting
from ...core.refusal import OutOfDate, Refusal
from ...core.scene import scene_id_here
from ...core.table import Table
from ..characters.sheet import Sheet
from ..characters.stuns import wear_off_stuns
from ..tasks.progress import doer, finish, finish_if_done, tasks_here
from ..tasks.race import Race, race_of
from .stage import in_crunch, npcs_to_act, open_scene, opponents, scene_here, take_action, yet_to_act
from .state import MOST_MINUTES, MOST_TIMERS, Buffer, ClassicScene, Task, Timer


class Ticked(Event):
    """Time passes, or with no minutes, Crunch Time begins."""

    TAG = "classic.ticked"

    minutes: int
    # The round that now begins, or 0 outside Crunch Time.
    round: int = 0

    def tell(self) -> str:
        if self.round:
            return f"{'Tick' if self.minutes else 'Crunch Time'}: round {self.round} begins."
        return f"Tick: {counted(self.minutes, 'minute passes', 'minutes pass')}."


class Standings(Event):
    """Where a Tick leaves the scene."""

    TAG = "classic.standings"

    in_crunch: bool
    clock: int
    # Each task that is still open, by its character's name.
    races: tuple[tuple[FreeText, Race], ...]
    to_act: tuple[FreeText, ...]
    # True if someone who is yet to act has an opponent.
    in_a_fight: bool = Field(False, exclude_if=lambda fighting: not fighting)

    def tell(self) -> str:
        races = " ".join(f"{name}: {race.tell()}." for name, race in self.races) or "No task is open."
        return races + (f" Yet to act: {listed(self.to_act)}." if self.to_act else "")


class TimerRanOut(Event):
    TAG = "classic.timer.out"

    name: FreeText

    def tell(self) -> str:
        return f"The {'hidden ' if self.audience else ''}timer “{self.name}” has run out."

    def matters(self) -> bool:
        return True


def crunch(table: Table, begin: bool | None = None) -> None:
    """Begins or ends Crunch Time. A button says which it was drawn for."""
    table.require_gm("begin or end Crunch Time")
    scene = open_scene(table, "Against the clock")
    if begin == bool(scene.round):
        raise OutOfDate(f"Crunch Time {'has already begun' if begin else 'is already over'}.")
    table.put(scene.but(round=0 if scene.round else 1, acted=()))
    if scene.round:
        table.emit(Noted(scene=scene.id, text=f"Crunch Time ends in round {scene.round}."))
        return
    table.emit(Ticked(scene=scene.id, minutes=0, round=1))
    for task in tasks_here(table):
        finish_if_done(table, table.put(task.but(fresh=False)))
    _tell_standings(table, table.get(ClassicScene, scene.id))


def tick(table: Table, minutes: int = 1, clock: int | None = None) -> None:
    """Runs down this channel's tasks, stuns and timers. A button gives the scene's `clock` as it saw it."""
    table.require_gm("tick the clock")
    within(minutes, "number of minutes", 1, MOST_MINUTES)
    scene = scene_here(table)
    if clock is not None and (scene is None or scene.clock != clock):
        raise OutOfDate("That minute has already passed. Use the newest Tick button.")
    if scene and scene.round and minutes > 1:
        raise Refusal("A round of Crunch Time is one minute. End it with /task crunch to skip further ahead.")
    if scene:
        scene = table.put(scene.but(round=scene.round and scene.round + 1, acted=(), clock=scene.clock + minutes))
    table.undoable = True
    table.emit(Ticked(scene=scene.id if scene else None, minutes=minutes, round=scene.round if scene else 0))
    _run_tasks(table, minutes)
    wear_off_stuns(table, minutes)
    # A round is a minute, so they pass outside Crunch Time too.
    pass_rounds(table, minutes)
    _run_timers(table, minutes)
    if scene:
        _tell_standings(table, scene)


def set_timer(table: Table, name: str, minutes: int, *, hidden: bool = False) -> None:
    """Starts or resets a timer. 0 minutes stops it: the one of that name here, or else in any other channel."""
    table.require_gm("set a timer")
    name, timers = clean(name), table.find(Timer, channel=table.channel)
    if within(minutes, "number of minutes", 0, MOST_MINUTES) == 0:
        known = table.first(Timer, channel=table.channel, name=name) or table.first(Timer, name=name)
        _stop(table, known or match(name, timers, "timer", lambda timer: timer.name))
        return
    running = table.first(Timer, channel=table.channel, name=name)
    if running is None and len(timers) >= MOST_TIMERS:
        raise Refusal(f"A channel can have {MOST_TIMERS} timers. Stop one by setting it to 0 minutes.")
    timer = running or Timer(name=name, minutes=minutes, channel=table.channel)
    # Resetting a hidden timer keeps it hidden, so that a forgotten option gives nothing away.
    timer = table.put(timer.but(minutes=minutes, audience=GMS_ONLY if hidden else timer.audience))
    text = f"The {'hidden ' if timer.audience else ''}timer “{timer.name}” runs out in {counted(minutes, 'minute')}."
    table.emit(Noted(scene=scene_id_here(table), text=text, audience=timer.audience))


def _stop(table: Table, timer: Timer) -> None:
    table.delete(timer)
    here = timer.channel == table.channel
    text = f"The timer “{timer.name}” is stopped." if here else f"Another channel's timer “{timer.name}” is stopped."
    with table.at(timer.channel):
        table.emit(Noted(scene=scene_id_here(table), text=text, audience=timer.audience))


def use_ability(table: Table, who: Who, name: str) -> None:
    """Uses an aspect on the sheet, or for an NPC, whatever the GM names."""
    character = take_action(table, acting(table, Sheet, who))
    ability = clean(name) if character.role == "npc" else held_entry(character, ["aspect"], name).name
    table.emit(Noted(character=character.id, scene=scene_id_here(table), text=f"{character.name} uses {ability}."))


def pass_round(table: Table, who: Who) -> None:
    character = acting(table, Sheet, who)
    _require_rounds(table)
    take_action(table, character)
    table.emit(Noted(character=character.id, scene=scene_id_here(table), text=f"{character.name} passes this round."))


def pass_for_npcs(table: Table) -> None:
    table.require_gm("pass for the NPCs")
    _require_rounds(table)
    npcs = npcs_to_act(table)
    if not npcs:
        raise Refusal("No NPC is left to act this round.")
    pass_together(table, npcs)


def pass_together(table: Table, npcs: Sequence[Sheet]) -> None:
    for npc in npcs:
        take_action(table, npc)
    passing = f"{listed(npc.name for npc in npcs)} {'passes' if len(npcs) == 1 else 'pass'}"
    table.emit(Noted(scene=scene_id_here(table), text=f"{passing} this round."))


def _require_rounds(table: Table) -> None:
    if not in_crunch(table):
        raise Refusal("There are rounds only in Crunch Time, so there is nothing to pass.")


def _run_tasks(table: Table, minutes: int) -> None:
    for task in tasks_here(table):
        _run_task(table, task, minutes)
    # A finished task's Buffer runs down too, since a later task may share it.
    for buffer in table.find(Buffer, channel=table.channel):
        if buffer.minutes:
            table.put(buffer.but(minutes=max(0, buffer.minutes - minutes)))


def _run_task(table: Table, task: Task, minutes: int) -> None:
    race = race_of(table, task)
    lasts = race.time if race.buffer is None else min(race.time, max(race.buffer, race.grace, 1))
    passed = min(minutes, lasts)
    race = race.but(time=race.time - passed, buffer=None if race.buffer is None else max(0, race.buffer - passed))
    if passed < lasts:
        table.put(task.but(time=race.time, fresh=False))
    else:
        finish(table, task, "failure" if race.time else "success", race)


def _run_timers(table: Table, minutes: int) -> None:
    for timer in table.find(Timer, channel=table.channel):
        if timer.minutes > minutes:
            table.put(timer.but(minutes=timer.minutes - minutes))
        else:
            table.delete(timer)
            table.emit(TimerRanOut(scene=scene_id_here(table), name=timer.name, audience=timer.audience))


def _tell_standings(table: Table, scene: ClassicScene) -> None:
    races = tuple((doer(table, task).name, race_of(table, task).public()) for task in tasks_here(table))
    waiting = yet_to_act(table)
    to_act = tuple(character.name for character in waiting)
    standings = Standings(scene=scene.id, in_crunch=bool(scene.round), clock=scene.clock, races=races, to_act=to_act)
    table.emit(standings.but(in_a_fight=any(opponents(table, character) for character in waiting)))
