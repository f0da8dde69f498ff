"""The GM's private panels."""

from scenekeeper_rules.classic.characters.sheet import defense
from scenekeeper_rules.classic.scenes.stage import cast, scene_here
from scenekeeper_rules.classic.scenes.state import MOST_KARMA, Karma, Task, Timer
from scenekeeper_rules.classic.tasks.effort import Aim
from scenekeeper_rules.classic.tasks.progress import doer, tasks_here
from scenekeeper_rules.core.names import counted
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.table import Table

from ....ui.blocks import Blocks, Button, Card, Colour, Lines, Row, Select
from ....ui.control import Control
from ....ui.markdown import heading, small
from ....ui.paging import OPTIONS, panel
from ....ui.picks import character_options
from ...characters.cards.loot import loot_button
from ...characters.cards.sheet import OpenSheet
from ...enemies.cards.abilities import enemies_button, with_abilities
from ...enemies.cards.controls import AddNpcs
from ...scenes.cards.gm import back_to_gm, gm_heading, gm_row, npc_buttons
from .actions import Luck
from .buttons import Tick
from .forms import AddNearby, Harm, LevelUp, NewTask, Rest, SetTask, SetTimer, SkipAhead
from .races import in_brief
from .scene import crunch_lines, timer_line
from .who import npcs_act, npcs_pass


class Crunch(Control):
    CODE = "classic.crunch"

    begin: bool


class StopTimer(Control):
    """A select that stops the timer with the chosen name."""

    CODE = "classic.timer.stop"


class Lift(Control):
    """A select that lifts a condition. The chosen value is a character's id and the condition's name."""

    CODE = "classic.lift"
    drawn: int | None = None


class OpenKarma(Control):
    CODE = "classic.karma"

    page: int = 0


class SpendKarma(Control):
    CODE = "classic.karma.spend"

    aim: Aim
    task: int
    page: int = 0
    drawn: int | None = None


class SetKarma(Control):
    CODE = "classic.karma.set"

    points: int
    was: int | None = None


def gm_card(table: Table) -> Card:
    scene, tasks, present = scene_here(table), tasks_here(table), cast(table)
    drawn = table.campaign.action
    crunching = bool(scene and scene.round)
    timers = [Option(t.name, hint=f"{t.minutes} min") for t in table.find(Timer, channel=table.channel)]
    ailments = [Option(f"{c.id} {e.name}", f"{c.name}: {e.label}") for c in present for e in c.all("condition")]
    sheets = character_options(present, lambda c: f"Stamina {c.stamina} · Defense {defense(table, c)}")
    above: Blocks = [
        gm_heading(scene.goal if scene else None),
        crunch_lines(table, scene) if scene else None,
        Lines([in_brief(table, task) for task in tasks]),
        timer_line(table),
    ]
    return with_abilities(
        table,
        above,
        Row(
            Button("Tick", Tick(scene=scene.id, clock=scene.clock) if scene else Tick(drawn=drawn), "primary"),
            npcs_act(table),
            Button("End Crunch Time" if crunching else "Crunch Time", Crunch(begin=not crunching)),
        ),
        Row(
            Button("Timer", SetTimer()),
            Button("Luck", Luck()),
            npcs_pass(table) if crunching else Button("Skip ahead", SkipAhead()),
        ),
        Row(
            Button("New task", NewTask()),
            Button("Consequence", Harm()),
            Button(f"Karma ({table.single(Karma).points})", OpenKarma()),
            Button("Nearby", AddNearby()),
            loot_button(),
        ),
        Row(
            enemies_button(),
            *npc_buttons(table, AddNpcs()),
            *([] if crunching else [Button("Rest the party", Rest()), Button("Level up", LevelUp())]),
        ),
        Select("Set a task's numbers", SetTask(), [Option(str(t.id), doer(table, t).name, t.goal) for t in tasks]),
        Select("Lift a condition", Lift(drawn=drawn), ailments[:OPTIONS]),
        Select("Stop a timer", StopTimer(), timers),
        Select("Open a sheet", OpenSheet(), sheets[:OPTIONS]),
        gm_row(table),
    )


def karma_pool(table: Table) -> Blocks:
    return [
        heading(f"GM karma: {counted(table.single(Karma).points, 'die', 'dice')}"),
        small("Each is a d6 off a task's Time (Aid) or its Buffer (Encumber). The players' risks bring more."),
    ]


def karma_card(table: Table, page: int = 0) -> Card:
    table.require_gm("spend karma")
    points, tasks = table.single(Karma).points, tasks_here(table)

    def spending(task: Task) -> Blocks:
        aid = SpendKarma(aim="aid", task=task.id, page=page, drawn=table.campaign.action)
        return [
            in_brief(table, task),
            Row(Button("Aid", aid, "good"), Button("Encumber", aid.but(aim="encumber"), "danger", not task.buffer)),
        ]

    return Card(
        Colour.SECRET,
        karma_pool(table),
        panel(map(spending, tasks), page, lambda to: OpenKarma(page=to)) if tasks else "No task is open here.",
        Row(
            Button("Add 1", SetKarma(points=points + 1, was=points), disabled=points >= MOST_KARMA),
            Button("Remove 1", SetKarma(points=points - 1, was=points), disabled=not points),
            back_to_gm(),
        ),
    )
