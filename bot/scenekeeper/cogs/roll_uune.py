"""/roll, for Uune's resources and its risk check."""

from collections.abc import Iterable
from typing import Annotated

from scenekeeper_rules.core.dice import Mode
from scenekeeper_rules.core.names import fold, search, split
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.resources.moves import hand_of, roll_many, roll_named
from scenekeeper_rules.uune.risk import risk
from scenekeeper_rules.uune.scenes.state import Source

from ..controls.uune.rolling import roll_or_ask
from ..respond.commands import About, Suggest, Typed, slash
from ..respond.context import Context
from .options import CharacterOption, ModeOption

_LONGEST_CHOICE = 100


def _unused(source: Source) -> Suggest:
    def suggest(table: Table, typed: Typed) -> Iterable[str]:
        return (each.name for each in hand_of(table, typed.get("character")).unused() if each.source == source)

    return suggest


def _lists(table: Table, typed: Typed) -> Iterable[str]:
    """The list so far, with each way of finishing its last name."""
    text = str(typed.get("names") or "")
    names = split(text)
    done, last = (names, "") if text.rstrip().endswith(",") or not names else (names[:-1], names[-1])
    taken = set(map(fold, done))
    left = [each.name for each in hand_of(table, typed.get("character")).unused() if fold(each.name) not in taken]
    lists = (", ".join((*done, name)) for name in search(last, left))
    return (each for each in lists if len(each) <= _LONGEST_CHOICE)


def _goals(table: Table, typed: Typed) -> Iterable[str | Option]:
    goals = hand_of(table, typed.get("character")).scene.goals
    return (Option(f"#{number}", goal.text) for number, goal in enumerate(goals, start=1))


GoalOption = Annotated[str | None, About("Which goal's pool, if not your own", _goals)]
NewOption = Annotated[bool, About("It is new, even though it is spelled like something here")]
RiskOption = Annotated[Mode | None, About("Advantage or disadvantage on its risk check")]


@slash("roll faculty", "Roll one of your faculties into the pool", game="uune", job="roll", rolls=True)
async def faculty(
    ctx: Context,
    name: Annotated[str, About("Which faculty", _unused("faculty"))],
    mode: ModeOption = None,
    goal: GoalOption = None,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: roll_named(table, character, "faculty", name, mode, goal))


def _declare_nameable(source: Source, description: str, hint: str) -> None:
    """The three kinds of resource that a player may name afresh differ only in their words."""

    async def command(
        ctx: Context,
        name: Annotated[str, About(hint, _unused(source))],
        mode: ModeOption = None,
        goal: GoalOption = None,
        new: NewOption = False,
        character: CharacterOption = None,
    ) -> None:
        await roll_or_ask(ctx, character, source, name, mode, goal, new=new)

    slash(f"roll {source}", description, game="uune", job="roll", rolls=True)(command)


_declare_nameable("item", "Roll an item into the pool", "Which item; one not on your sheet takes a luck check")
_declare_nameable("information", "Roll something that you know into the pool", "What you know")
_declare_nameable("environment", "Roll part of your surroundings into the pool", "What you make use of")


@slash("roll lie", "Roll a lie into the pool, then a risk check", game="uune", job="roll", rolls=True)
async def lie(
    ctx: Context,
    name: Annotated[str, About("The lie, in a few words")],
    mode: ModeOption = None,
    goal: GoalOption = None,
    risk_mode: RiskOption = None,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: roll_named(table, character, "lie", name, mode, goal, risk=risk_mode))


@slash("roll karma", "Spend your karma on a resource", game="uune", job="karma", rolls=True)
async def karma(
    ctx: Context,
    name: Annotated[str, About("The small twist of fate")] = "",
    mode: ModeOption = None,
    goal: GoalOption = None,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: roll_named(table, character, "karma", name, mode, goal))


@slash("roll feature", "Roll a feature's resource into the pool", game="uune", job="roll", rolls=True)
async def feature(
    ctx: Context,
    name: Annotated[str, About("Which feature", _unused("feature"))],
    mode: ModeOption = None,
    goal: GoalOption = None,
    push: Annotated[bool, About("Push Chaos Magic: one more die, and a risk check")] = False,
    risk_mode: RiskOption = None,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: roll_named(table, character, "feature", name, mode, goal, push=push, risk=risk_mode))


@slash("roll many", "Roll several resources, stopping once the goal is met", game="uune", job="roll", rolls=True)
async def many(
    ctx: Context,
    names: Annotated[str, About("The resources, with commas between", _lists, narrowed=True)],
    mode: ModeOption = None,
    goal: GoalOption = None,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: roll_many(table, character, names, mode, goal))


@slash(
    "roll risk",
    "A risk check: tails brings a complication, and either earns karma",
    game="uune",
    job="roll",
    rolls=True,
)
async def risk_check(ctx: Context, mode: ModeOption = None, character: CharacterOption = None) -> None:
    await ctx.play(lambda table: risk(table, character, mode))
