"""What the table is told of each event."""

from scenekeeper_rules.classic.characters.conditions import Dealt
from scenekeeper_rules.classic.characters.growth import LevelGained
from scenekeeper_rules.classic.scenes.clock import Standings, Ticked, TimerRanOut
from scenekeeper_rules.classic.scenes.stage import AllActed
from scenekeeper_rules.classic.tasks.buffers import BufferSet
from scenekeeper_rules.classic.tasks.checks import BEST_QUALITY, LuckChecked, QualityChecked
from scenekeeper_rules.classic.tasks.effort import Effort
from scenekeeper_rules.classic.tasks.progress import Busy, NoTask, TaskEnded, WouldFail
from scenekeeper_rules.classic.tasks.risk import NARRATE, Consequence, Obstacle
from scenekeeper_rules.classic.tasks.starting import TaskStarted
from scenekeeper_rules.core.names import listed
from scenekeeper_rules.core.questions import Option

from ....ui.blocks import Blocks, Button, Colour, Last, Lines, Row, Section, Select
from ....ui.control import Control
from ....ui.markdown import bold, dotted, md, shorten, small
from ....ui.replies import Answer, choices, headline, shows, thrown_note, waiting_on
from ....ui.results import Hint, Odds, Result, Routine
from ...characters.cards.sheet import OpenBuilder
from ...scenes.cards.replies import footer
from .buttons import OpenAttack, OpenPicker, Pass, Resolve, Tick
from .forms import Harm, NewTask
from .races import buffer_of, numbers, outlook

_MOST_BUTTONS = 4
# The `Last` blocks that a message which fills in keeps only the newest of.
_STANDING, _ALL_ACTED = "standing", "all acted"
_COLOURS = {"success": Colour.SUCCESS, "failure": Colour.FAILURE, "forfeit": Colour.PLAIN}


class Forfeit(Control):
    CODE = "classic.forfeit"

    task: int


class Quality(Control):
    CODE = "classic.quality"

    task: int


class TakeStamina(Control):
    """Deals the usual consequence of a task against someone."""

    CODE = "classic.tire"

    task: int


def _task_footer(task: int, *, in_crunch: bool, against: int | None) -> Last:
    """Three buttons for a task that goes on. Encumber is under Aid."""
    if in_crunch and against:
        # It is the next character's go, and they may have no task yet.
        return footer(
            Button("Use", OpenPicker(), "primary"), _attack(), Button("Aid", OpenPicker(aim="aid", task=task))
        )
    return footer(
        Button("Use", OpenPicker(), "primary"),
        Button("Aid", OpenPicker(aim="aid", task=task)),
        None if in_crunch else Button("Resolve", Resolve(task=task)),
    )


def _attack() -> Button:
    return Button("Attack", OpenAttack(), "danger")


def _outlook(event: BufferSet | Effort, goal: str = "") -> Blocks:
    return Odds(*(small(dotted(goal, outlook(event.race, event.best_skill, odds=odds))) for odds in (True, False)))


@shows(NoTask)
def _no_task(refusal: NoTask) -> Blocks:
    attack = Button("Attack", OpenAttack(character=refusal.character), "danger") if refusal.in_a_fight else None
    return [
        Colour.FAILURE,
        str(refusal),
        Row(Button("New task", NewTask(character=refusal.character), "primary"), attack),
    ]


@shows(Busy)
def _busy(refusal: Busy) -> Blocks:
    resolve = Button("Resolve", Resolve(task=refusal.task), "primary") if refusal.may_resolve else None
    return [Colour.FAILURE, str(refusal), Row(resolve, Button("Forfeit task", Forfeit(task=refusal.task), "danger"))]


@shows(WouldFail)
def _would_fail(refusal: WouldFail) -> Blocks:
    task = refusal.task
    use = Button("Use", OpenPicker(character=task.parent or 0), "primary")
    return [Colour.WAITING, str(refusal), Row(use, Button("Let it fail", Resolve(task=task.id, sure=True), "danger"))]


@shows(TaskStarted)
def _started(event: TaskStarted) -> Blocks:
    no_hurry = Hint("classic.no-buffer", "No Buffer, so there is no hurry")
    return Result(
        Colour.SCENE,
        md("**{}** {}: {}", event.name, "goes back to a task" if event.resumed else "starts a task", event.goal),
        dotted(bold(f"Time {event.time}"), event.working(), thrown_note(event)),
        "Buffer hidden" if event.hidden else None if event.buffered else no_hurry,
        _task_footer(event.task, in_crunch=event.in_crunch, against=event.against),
        of=event.task,
    )


@shows(BufferSet)
def _buffer_set(event: BufferSet) -> Blocks:
    return Routine(dotted(buffer_of(event.race), event.working()), Last(_STANDING, _outlook(event)))


@shows(Effort)
def _effort(event: Effort) -> Blocks:
    race, before = event.race, event.before
    was = before.buffer if event.aim == "encumber" else before.time
    deed = md("**{}** {}", event.name, event.deed())
    rolled = f"Rolled {event.working()}" + ("" if was is None else f" (was {was})")
    working = small(dotted(rolled, event.left, thrown_note(event)))
    ending = [Last(_ALL_ACTED, None), _task_footer(event.task, in_crunch=bool(race.grace), against=event.against)]
    if event.together:
        return Result(Colour.SCENE, dotted(deed, numbers(race)), working, ending)
    if event.against:
        standing = Last(_STANDING, [numbers(race), _outlook(event)])
        return Result(Colour.SCENE, deed, working, standing, ending, of=event.task, edit="add")
    return Result(Colour.SCENE, deed, numbers(race), working, _outlook(event, shorten(event.goal, 80)), ending)


@shows(TaskEnded)
def _ended(event: TaskEnded) -> Blocks:
    won = event.result == "success"
    text = headline(event.name, f" · {event.goal}", event.result.capitalize())
    strike = (
        Harm(character=event.against, by=event.character or 0, task=event.task)
        if won and event.against and not event.freed
        else None
    )
    working = small(dotted(event.race.tell(), f"{event.name} is no longer Held" if event.freed else None))
    return Result(
        _COLOURS[event.result],
        text,
        working,
        Row(
            Button("Take 1 stamina", TakeStamina(task=event.task), "danger") if strike else None,
            Button("Consequence", strike) if strike else None,
            Button("Quality", Quality(task=event.task)) if won and not event.judged else None,
        ),
        Last(_STANDING, None),
        Last(_ALL_ACTED, None),
        footer(Button("New task", NewTask(), "primary"), _attack() if event.against else None),
        of=event.task,
        edit="add" if event.against else None,
        # What it costs its target waits for the GM.
        routine=strike is None,
    )


@shows(Dealt)
def _dealt(event: Dealt) -> Blocks:
    return Result(
        of=event.task, edit="add", spends=lambda c: isinstance(c, Harm | TakeStamina) and c.task == event.task
    )


@shows(Consequence)
def _consequence(event: Consequence) -> Blocks:
    return Routine(md("The risk's consequence is a **{}**: {}.", event.face, event.outcome()))


@shows(Obstacle)
def _obstacle(prompt: Obstacle) -> Blocks:
    asked = Result(bold(prompt.question), waiting_on(prompt))
    if len(prompt.choices) <= _MOST_BUTTONS:
        return [asked, choices(prompt)]
    harms = [Option(choice.key, choice.label) for choice in prompt.choices if choice != NARRATE]
    story = Button(NARRATE.label, Answer(prompt=prompt.id, choice=NARRATE.key), "primary")
    return [asked, Row(story), Select("Or give a condition", Answer(prompt=prompt.id), harms)]


@shows(AllActed)
def _all_acted(event: AllActed) -> Blocks:
    tick = Button("Tick", Tick(scene=event.scene or 0, clock=event.clock), "primary")
    return Result(Last(_ALL_ACTED, md("**{}** The GM's Tick ends it.", event.tell())), footer(tick), routine=False)


@shows(Ticked)
def _ticked(event: Ticked) -> Blocks:
    return Routine(bold(event.tell()))


@shows(Standings)
def _standings(event: Standings) -> Blocks:
    return Routine(
        Colour.WAITING if event.in_crunch else Colour.SCENE,
        Lines([dotted(bold(name), numbers(race)) for name, race in event.races]),
        small(f"Yet to act: {listed(event.to_act)}") if event.to_act else None,
        footer(
            Button("Use", OpenPicker(), "primary") if event.races else Button("New task", NewTask(), "primary"),
            _attack() if event.in_a_fight else None,
            Button("Pass", Pass()) if event.in_crunch else None,
            Button("Tick", Tick(scene=event.scene or 0, clock=event.clock)),
        ),
    )


@shows(TimerRanOut)
def _ran_out(event: TimerRanOut) -> Blocks:
    return md("⏰ **{}**", event.tell())


@shows(LuckChecked)
def _luck(event: LuckChecked) -> Blocks:
    return Result(
        headline(event.name, " checks luck", "Success" if event.lucky else "Failure", event.lucky),
        small(dotted(f"Rolled {event.face}, and 4 or more succeeds", thrown_note(event))),
    )


@shows(QualityChecked)
def _quality(event: QualityChecked) -> Blocks:
    return Result(
        headline(event.name, f" · {event.goal}", f"Quality {event.quality} of {BEST_QUALITY}"),
        small(dotted(event.working(), thrown_note(event))),
        of=event.task,
        edit="add",
        spends=lambda control: control == Quality(task=event.task),
    )


@shows(LevelGained)
def _level(event: LevelGained) -> Blocks:
    text = md("**{}** reaches **level {}** and can take a skill level or an aspect.", event.name, event.level)
    choose = Button(f"Choose for {shorten(event.name, 20)}", OpenBuilder(character=event.character or 0), "primary")
    return [Colour.SUCCESS, Section(text, choose)]
