"""Starting, correcting and ending a task."""

from collections.abc import Iterable
from typing import Annotated

from scenekeeper_rules.classic.scenes.state import Task
from scenekeeper_rules.classic.tasks import checks, progress, starting
from scenekeeper_rules.classic.tasks.buffers import Pressure, shareable
from scenekeeper_rules.classic.tasks.race import race_of
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.table import Table

from ....respond.commands import About, Typed, group, slash
from ....respond.context import Context, done
from ....respond.options import CharacterOption, all_characters
from ....respond.panels import by_form, gm_panel
from ....respond.router import on
from ....ui.picks import is_hidden
from ..cards import forms
from ..cards.buttons import Resolve
from ..cards.forms import NewTask, SetTask
from ..cards.replies import Forfeit, Quality
from ..cards.who import pressed_for
from .choosing import with_choice

group("task", "Play Uune Classic: tasks against the clock")


def busy_characters(table: Table, _: Typed) -> Iterable[Option]:
    for task in progress.tasks_here(table):
        yield Option(progress.doer(table, task).name, hint=f"{race_of(table, task).tell()} · {task.goal}")


def _buffers(table: Table, _: Typed) -> Iterable[Option]:
    for task in shareable(table):
        name = progress.doer(table, task).name
        yield Option(name, hint=task.goal) if task.open else Option(task.goal, hint=f"{name}, finished")


@slash("task start", "Start a task: roll its Time, then its Buffer", game="classic", job="roll", rolls=True)
async def start(
    ctx: Context,
    goal: Annotated[str, About("What the character is trying to do")],
    difficulty: Annotated[int, About("0 to 5: how many d6 its Time is")],
    severity: Annotated[int | None, About("0 to 5: the Buffer is (5 − severity) d6")] = None,
    minutes: Annotated[int | None, About("A fixed Buffer")] = None,
    against: Annotated[str | None, About("Whose Defense is the severity", all_characters)] = None,
    share: Annotated[str | None, About("Whose task's Buffer this one shares", _buffers)] = None,
    hidden: Annotated[bool, About("Keep the Buffer from the players")] = False,
    character: CharacterOption = None,
) -> None:
    pressure = Pressure(severity, minutes, against, share, hidden)
    await ctx.play(lambda table: starting.start(table, character, goal, difficulty, pressure), private=hidden)


@on(NewTask)
async def new_task(ctx: Context, control: NewTask) -> None:
    def move(table: Table) -> None:
        goal, difficulty = ctx.answers.text("goal"), ctx.answers.number("difficulty") or 0
        starting.start(table, control.character, goal, difficulty, forms.pressure_from(ctx.answers))

    await by_form(ctx, lambda table: forms.task_form(table, with_choice(ctx, control)), move)


@slash("task resolve", "Settle your task: it succeeds if its Time is within its Buffer", game="classic", job="roll")
async def resolve(ctx: Context, character: CharacterOption = None) -> None:
    await ctx.play(lambda table: progress.resolve(table, character))


@on(Resolve)
async def resolve_by_button(ctx: Context, control: Resolve) -> None:
    def move(table: Table) -> None:
        if control.task:
            who = progress.still_open(table, control.task).parent
        else:
            who = pressed_for(table, with_choice(ctx, control), lambda c: progress.current_task(table, c)).id
        progress.resolve(table, who, sure=control.sure)

    await ctx.play(move, then=ctx.if_private(done))


@slash("task forfeit", "Give up your task", game="classic", job="roll")
async def forfeit(ctx: Context, character: CharacterOption = None) -> None:
    await ctx.play(lambda table: progress.forfeit(table, character))


@on(Forfeit)
async def forfeit_by_button(ctx: Context, control: Forfeit) -> None:
    await ctx.play(lambda table: progress.forfeit(table, progress.still_open(table, control.task).parent), then=done)


@slash("task quality", "Roll how well your latest task was done", game="classic", job="roll", rolls=True)
async def quality(ctx: Context, character: CharacterOption = None) -> None:
    await ctx.play(lambda table: checks.quality(table, character))


@on(Quality)
async def quality_by_button(ctx: Context, control: Quality) -> None:
    await ctx.play(lambda table: checks.quality_of(table, table.get(Task, control.task)))


@slash("task set", "GM: set a task's Time or Buffer, or hide or reveal the Buffer", game="classic", job="scene")
async def set_(
    ctx: Context,
    character: Annotated[str, About("Whose task", busy_characters)],
    time: Annotated[int | None, About("Its new Time")] = None,
    buffer: Annotated[int | None, About("Its new Buffer")] = None,
    hidden: Annotated[bool | None, About("Whether the Buffer is kept from the players")] = None,
) -> None:
    await ctx.play(lambda table: starting.adjust(table, character, time, buffer, hidden), private=buffer is not None)


@on(SetTask)
async def set_task(ctx: Context, control: SetTask) -> None:
    def move(table: Table) -> None:
        time, minutes = ctx.answers.number("time"), ctx.answers.number("buffer")
        starting.adjust(table, progress.still_open(table, control.task).parent, time, minutes, is_hidden(ctx.answers))

    await by_form(ctx, lambda table: forms.numbers_form(table, control.task or int(ctx.values[0])), move, gm_panel(ctx))
