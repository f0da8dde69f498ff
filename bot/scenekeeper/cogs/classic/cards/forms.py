"""Uune Classic's forms."""

from scenekeeper_rules.classic.characters.conditions import undealt
from scenekeeper_rules.classic.characters.sheet import FULL_STAMINA, Sheet, defense, hindrances
from scenekeeper_rules.classic.definitions import MOST_DIFFICULTY, MOST_SEVERITY, Condition
from scenekeeper_rules.classic.scenes.stage import cast, scene_here
from scenekeeper_rules.classic.tasks.buffers import Pressure, shareable
from scenekeeper_rules.classic.tasks.progress import doer, still_open
from scenekeeper_rules.classic.tasks.race import race_of
from scenekeeper_rules.classic.tasks.starting import check_free, is_free
from scenekeeper_rules.core.party import acting, party
from scenekeeper_rules.core.questions import Answers, Option, Question, SelectField, TextField
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table

from ....ui.blocks import Form
from ....ui.control import Control
from ....ui.paging import OPTIONS
from ....ui.picks import ask_secrecy, ask_who, character_options, is_hidden
from .buttons import ForCharacter
from .who import pressed_for

_MOST_SHARED = 6


class NewTask(ForCharacter):
    CODE = "classic.new"


class Rest(Control):
    """Opens the form of a rest: a character's, or without one the whole party's."""

    CODE = "classic.rest"

    character: int = 0


class UseAbility(Control):
    """Uses an ability: on a select the chosen aspect, and on a button the one that a form asks for."""

    CODE = "classic.ability"

    character: int


class SkipAhead(Control):
    CODE = "classic.skip"


class SetTimer(Control):
    CODE = "classic.timer"


class AddNearby(Control):
    CODE = "classic.nearby"


class Harm(Control):
    """Opens the GM's Consequence form."""

    CODE = "classic.harm"

    character: int = 0
    # Whoever dealt it, and so holds them if it is Held.
    by: int = 0
    # The task whose success it follows. That is dealt out once.
    task: int = 0


class LevelUp(Control):
    CODE = "classic.level"


class SetTask(Control):
    """Opens the form of a task's numbers. On a select, the chosen value is the task."""

    CODE = "classic.set"

    task: int = 0


def task_form(table: Table, control: NewTask) -> Form:
    character = pressed_for(table, control, lambda who: is_free(table, who))
    check_free(table, character)
    added = sum(hindrances(table, character).values())
    scene = scene_here(table)
    difficulties = [
        Option(
            str(level),
            f"Difficulty {level}",
            f"Time is {level + added}d6" if level + added else "No time at all",
            chosen=bool(scene and scene.difficulty == level),
        )
        for level in range(MOST_DIFFICULTY + 1)
    ]
    questions: list[Question] = [
        TextField("goal", "Goal", example="Pick the lock"),
        SelectField("difficulty", "Difficulty", difficulties, "The GM says how hard it is"),
        SelectField("buffer", "Buffer", _buffers(table, character), "Leave this empty if there is no hurry", least=0),
        TextField("minutes", "Or a fixed Buffer, in minutes", required=False),
    ]
    if table.actor.is_gm:
        questions.append(ask_secrecy("Who sees the Buffer?", hidden=False))
    return Form(f"New task for {character.name}", NewTask(character=character.id), questions)


def pressure_from(answers: Answers) -> Pressure:
    source, _, number = answers.text("buffer").partition(" ")
    chosen = {source: int(number)} if source else {}
    return Pressure(
        chosen.get("severity"),
        answers.number("minutes"),
        chosen.get("against"),
        chosen.get("share"),
        is_hidden(answers),
    )


def rest_form(table: Table, control: Rest) -> Form:
    if not control.character:
        table.require_gm("rest the whole party")
    who = acting(table, Sheet, control.character).name if control.character else "The party"
    ways = [
        Option("rest", "Rest", "1 stamina an hour", chosen=True),
        Option("sleep", "Sleep", "The same, and 6 hours heal one level of Battered"),
    ]
    return Form(
        f"{who} rests", control, [TextField("hours", "Hours", default="1"), SelectField("way", "Rest or sleep", ways)]
    )


def ability_form(control: UseAbility) -> Form:
    return Form("Use an ability", control, [TextField("name", "What they use", example="a shrill whistle")])


def skip_form(table: Table, control: SkipAhead) -> Form:
    table.require_gm("tick the clock")
    minutes = TextField("minutes", "Minutes", "Tasks, stuns and timers all run down by this much", example="10")
    return Form("Skip ahead", control, [minutes])


def timer_form(table: Table, control: SetTimer) -> Form:
    table.require_gm("set a timer")
    questions = (
        TextField("name", "What happens", "The name of a running timer resets it", example="The watch returns"),
        TextField("minutes", "In how many minutes", example="10"),
        ask_secrecy("Who sees the timer?", hidden=True),
    )
    return Form("Timer", control, questions)


def nearby_form(table: Table, control: AddNearby) -> Form:
    table.require_gm("say what lies nearby")
    things = TextField("names", "Things that anyone can use", "With commas between", example="Drainpipe, coal cart")
    return Form("Nearby", control, [things])


def harm_form(table: Table, control: Harm) -> Form:
    table.require_gm("deal out a consequence")
    if control.task:
        undealt(table, control.task)
    present = sorted(cast(table), key=lambda character: character.id != control.character)[:OPTIONS]
    if not present:
        raise Refusal("Nobody is in this scene yet.")
    who = character_options(present, lambda c: f"Stamina {c.stamina}", [control.character])
    conditions = [Option(known.name, hint=known.summary) for known in table.catalogue.all(Condition)[:OPTIONS]]
    losses = [Option(str(points)) for points in range(1, FULL_STAMINA + 1)]
    questions = (
        SelectField("character", "Who", who),
        SelectField("condition", "Condition", conditions, least=0),
        TextField(
            "detail",
            "Its detail, or a condition of your own",
            "Stunned: its minutes. Held: who holds them. Any can last some rounds, or the scene",
            example="Blinded for 2 rounds",
            required=False,
        ),
        SelectField("stamina", "Stamina lost", losses, least=0),
    )
    return Form("Consequence", control, questions)


def level_form(table: Table, control: LevelUp) -> Form:
    table.require_gm("give a level")
    members = party(table, Sheet)
    if not members:
        raise Refusal("Nobody is in the party yet. Players join with /character create.")
    return Form("Level up", control, ask_who(members, "Who gains a level?"))


def numbers_form(table: Table, task_id: int) -> Form:
    table.require_gm("set a task's numbers")
    task = still_open(table, task_id)
    race = race_of(table, task)
    # Empty fields rather than filled ones, so that a roll made while the form is open is not written over.
    questions = (
        TextField("time", "Time", f"Now {race.time}. Leave it empty to keep it", required=False),
        TextField("buffer", "Buffer", f"Now {'none' if race.buffer is None else race.buffer}", required=False),
        ask_secrecy("Who sees the Buffer?", hidden=race.hidden),
    )
    return Form(f"{doer(table, task).name}: {task.goal}", SetTask(task=task.id), questions)


def _buffers(table: Table, character: Sheet) -> list[Option]:
    severities = [
        Option(f"severity {level}", f"Severity {level}", f"{MOST_SEVERITY - level}d6" if level < MOST_SEVERITY else "0")
        for level in range(MOST_SEVERITY + 1)
    ]
    shared = [
        Option(f"share {task.id}", f"Shared with {doer(table, task).name}", task.goal)
        for task in shareable(table)[:_MOST_SHARED]
    ]
    others = sorted((c for c in cast(table) if c.id != character.id), key=lambda c: c.role == character.role)
    against = [Option(f"against {c.id}", f"Against {c.name}", f"Defense {defense(table, c)}") for c in others]
    return [*severities, *against[: OPTIONS - len(severities) - len(shared)], *shared]
