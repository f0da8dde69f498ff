"""/task: what a character does in Uune Classic."""

from collections.abc import Iterable
from typing import Annotated

from scenekeeper_rules.classic import checks, clock, effort, holds, inventory, recovery, starting, tasks
from scenekeeper_rules.classic.buffers import Pressure, shareable
from scenekeeper_rules.classic.race import race_of
from scenekeeper_rules.classic.resources import available, known
from scenekeeper_rules.classic.sheet import Sheet
from scenekeeper_rules.core.moves.sheets import held_entry
from scenekeeper_rules.core.party import acting, named
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.refusal import NearMiss
from scenekeeper_rules.core.table import Table

from ..cards.classic.buttons import Spend
from ..controls.classic.resources import offer_both
from ..respond.commands import About, Typed, group, slash
from ..respond.context import Context
from .options import CharacterOption, all_characters, entries_of

group("task", "Play Uune Classic: tasks against the clock")


def busy_characters(table: Table, _: Typed) -> Iterable[Option]:
    for task in tasks.tasks_here(table):
        yield Option(tasks.doer(table, task).name, hint=f"{race_of(table, task).tell()} · {task.goal}")


def _buffers(table: Table, _: Typed) -> Iterable[Option]:
    for task in shareable(table):
        name = tasks.doer(table, task).name
        yield Option(name, hint=task.goal) if task.open else Option(task.goal, hint=f"{name}, finished")


def _resources(table: Table, typed: Typed) -> Iterable[str]:
    character = acting(table, Sheet, typed.get("character"))
    task = tasks.current_task(table, named(table, Sheet, typed.get("target") or character.id))
    return (
        resource.name for resource in (available(table, character, task) if task else known(table, character, None))
    )


ResourceOption = Annotated[str, About("Stamina, risk, or the name of an item or a thing nearby", _resources)]
SkillOption = Annotated[str | None, About("A skill that applies, to add its level", entries_of("skill"))]
TargetOption = Annotated[str, About("Whose task", busy_characters)]
NewOption = Annotated[bool, About("It is something new, however like a known name it looks")]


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


@slash("task use", "Use a resource on your task, for a d6 off its Time", game="classic", job="roll", rolls=True)
async def use(
    ctx: Context,
    resource: ResourceOption,
    skill: SkillOption = None,
    new: NewOption = False,
    character: CharacterOption = None,
) -> None:
    await _spend(ctx, "use", character, None, resource, skill, new=new)


@slash("task aid", "Use a resource for a d6 off someone else's Time", game="classic", job="roll", rolls=True)
async def aid(
    ctx: Context,
    target: TargetOption,
    resource: ResourceOption,
    skill: SkillOption = None,
    new: NewOption = False,
    character: CharacterOption = None,
) -> None:
    await _spend(ctx, "aid", character, target, resource, skill, new=new)


@slash("task encumber", "Use a resource for a d6 off someone else's Buffer", game="classic", job="roll", rolls=True)
async def encumber(
    ctx: Context,
    target: TargetOption,
    resource: ResourceOption,
    skill: SkillOption = None,
    new: NewOption = False,
    character: CharacterOption = None,
) -> None:
    await _spend(ctx, "encumber", character, target, resource, skill, new=new)


async def _spend(
    ctx: Context, aim: effort.Aim, who: str | None, target: str | None, resource: str, skill: str | None, *, new: bool
) -> None:
    def as_button(table: Table) -> Spend:
        character = acting(table, Sheet, who)
        task = tasks.task_of(table, named(table, Sheet, target or character.id))
        label = held_entry(character, ["skill"], skill).label if skill else ""
        return Spend(character=character.id, aim=aim, task=task.id, skill=label, guard=character.stamp)

    try:
        await ctx.play(lambda table: effort.spend(table, who, aim, target, resource, skill, new=new))
    except NearMiss as miss:
        await offer_both(ctx, miss, await ctx.look(as_button))


@slash("task resolve", "Settle your task: it succeeds if its Time is within its Buffer", game="classic", job="roll")
async def resolve(ctx: Context, character: CharacterOption = None) -> None:
    await ctx.play(lambda table: tasks.resolve(table, character))


@slash("task forfeit", "Give up your task", game="classic", job="roll")
async def forfeit(ctx: Context, character: CharacterOption = None) -> None:
    await ctx.play(lambda table: tasks.forfeit(table, character))


@slash("task quality", "Roll how well your latest task was done", game="classic", job="roll", rolls=True)
async def quality(ctx: Context, character: CharacterOption = None) -> None:
    await ctx.play(lambda table: checks.quality(table, character))


@slash("task rest", "Rest, for 1 stamina an hour", game="classic", job="rest")
async def rest(
    ctx: Context,
    hours: Annotated[int, About("For how many hours")],
    party: Annotated[bool, About("GM: the whole party rests")] = False,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: recovery.rest(table, character, hours, whole_party=party))


@slash("task escape", "Start the task of breaking out of Held", game="classic", job="roll", rolls=True)
async def escape(
    ctx: Context,
    difficulty: Annotated[int | None, About("0 to 5, if not the campaign's break-out setting")] = None,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: holds.break_out(table, character, difficulty))


@slash("task ability", "Use an ability, which in Crunch Time is your action", game="classic", job="ability")
async def ability(
    ctx: Context, name: Annotated[str, About("Which aspect", entries_of("aspect"))], character: CharacterOption = None
) -> None:
    await ctx.play(lambda table: clock.use_ability(table, character, name))


@slash("task pass", "Take no action in this round of Crunch Time", game="classic")
async def pass_(ctx: Context, character: CharacterOption = None) -> None:
    await ctx.play(lambda table: clock.pass_round(table, character))


@slash("task stow", "Put an item away, to free its slot", game="classic")
async def stow(
    ctx: Context,
    item: Annotated[str, About("Which item at hand", entries_of("item"))],
    container: Annotated[str | None, About("What it goes in")] = None,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: inventory.stow(table, character, item, container))


@slash("task fetch", "Take a minute to get out a stowed item", game="classic")
async def fetch(
    ctx: Context,
    item: Annotated[str, About("Which stowed item", entries_of("stowed"))],
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: inventory.fetch(table, character, item))
