"""/scene, for what a GM does inside a Uune scene."""

from collections.abc import Iterable
from typing import Annotated, Literal

from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.scene import SceneRequest
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.scenes import editing, imposing, opening, stocking, striking
from scenekeeper_rules.uune.scenes.state import Roll

from ..controls.scene import present_scene
from ..respond.commands import About, Typed, slash
from ..respond.context import Context
from .options import all_characters
from .scene import DifficultyOption, GoalOption, HiddenOption, KindOption, TagsOption

Addition = Literal["environment", "information", "item", "collection", "enemy", "clue"]
Imposable = Literal["advantage", "disadvantage", "blocked", "normal"]


def _goals(table: Table, _: Typed) -> Iterable[Option]:
    goals = editing.gm_scene(table, None).goals
    return (Option(f"#{number}", goal.text) for number, goal in enumerate(goals, start=1))


def _targets(table: Table, _: Typed) -> Iterable[str]:
    return imposing.targets(table, editing.gm_scene(table, None))


def _rolls(table: Table, _: Typed) -> Iterable[Option]:
    rolls = table.find(Roll, parent=editing.gm_scene(table, None).id)
    return (Option(f"#{roll.number}", f"{roll.label} ({roll.result.value})") for roll in reversed(rolls))


async def _is_hidden(ctx: Context) -> bool:
    """Others can read the options of a command whose reply is public."""
    return await ctx.look(lambda table: editing.gm_scene(table, None).hidden)


CharactersOption = Annotated[str | None, About("Who, with commas between, or everyone", all_characters)]


@slash("scene add", "GM: add a shared resource, an enemy or a clue", game="uune", job="scene")
async def add(
    ctx: Context,
    kind: Annotated[Addition, About("What to add")],
    name: Annotated[str, About("Its name, or the clue itself")],
    amount: Annotated[int | None, About("An enemy's difficulty, or how many rolls it is good for")] = None,
) -> None:
    await ctx.play(lambda table: stocking.add(table, kind, name, amount))


@slash("scene set", "GM: change the open scene", game="uune", job="scene")
async def set_(
    ctx: Context,
    goal: Annotated[str | None, About("A new goal, or the goal whose difficulty to change")] = None,
    difficulty: DifficultyOption = None,
    hidden: Annotated[bool | None, About("Keep the difficulty from the players")] = None,
    tags: TagsOption = None,
    characters: CharactersOption = None,
    which: Annotated[str | None, About("Which goal to change, if not the first", _goals)] = None,
) -> None:
    await ctx.play(
        lambda table: editing.set_scene(
            table, goal=goal, difficulty=difficulty, hidden=hidden, tags=tags, characters=characters, which=which
        ),
        private=await _is_hidden(ctx) if hidden is None else hidden,
    )


@slash("scene goal", "GM: add a goal with a pool of its own", game="uune", job="scene")
async def goal(
    ctx: Context, goal: GoalOption, difficulty: DifficultyOption = None, characters: CharactersOption = None
) -> None:
    await ctx.play(lambda table: editing.add_goal(table, goal, difficulty, characters))


@slash("scene cutaway", "GM: open an inner scene, with its own pool and fresh resources", game="uune", job="scene")
async def cutaway(
    ctx: Context,
    goal: GoalOption,
    characters: CharactersOption = None,
    difficulty: DifficultyOption = None,
    kind: KindOption = None,
    tags: TagsOption = None,
    hidden: HiddenOption = False,
) -> None:
    request = SceneRequest(goal, difficulty, kind, tags, hidden)
    await present_scene(ctx, lambda table: opening.cutaway(table, request, characters), private=hidden)


@slash("scene impose", "GM: put a mode or a block on a character or resource", game="uune", job="scene")
async def impose(
    ctx: Context,
    on: Annotated[str, About("A character, a resource, or both, like Mira: Sight", _targets)],
    mode: Annotated[Imposable, About("What to impose; normal lifts it")],
) -> None:
    await ctx.play(lambda table: imposing.impose(table, on, mode))


@slash("scene strike", "GM: void a past roll with its XP, freeing its resource", game="uune", job="scene")
async def strike(ctx: Context, roll: Annotated[str, About("Its number or its resource", _rolls)]) -> None:
    await ctx.play(lambda table: striking.strike(table, roll))


@slash("scene stop", "GM: halt a trek for rest, or set it going again", game="uune", job="scene")
async def stop(ctx: Context) -> None:
    await ctx.play(editing.stop_trek)
