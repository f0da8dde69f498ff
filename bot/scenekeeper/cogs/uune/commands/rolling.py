"""Rolling resources and checks, by /roll or from the picker, and the GM's call for a check."""

from collections.abc import Iterable
from functools import partial
from typing import Annotated, Literal

from scenekeeper_rules.core.dice import Mode
from scenekeeper_rules.core.names import fold, match, search, split
from scenekeeper_rules.core.party import Who
from scenekeeper_rules.core.questions import Answers, Option
from scenekeeper_rules.core.refusal import NearMiss
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.resources import risk as risk_rules
from scenekeeper_rules.uune.resources.knowledge import hint_of, knowledge, short_name
from scenekeeper_rules.uune.resources.moves import hand_of, roll_many, roll_named, roll_options, roll_picked
from scenekeeper_rules.uune.resources.risk import risk
from scenekeeper_rules.uune.scenes.state import RESOURCE_KINDS, ResourceKind

from ....respond.commands import About, Suggest, Typed, slash
from ....respond.context import Context, View, done
from ....respond.once import once
from ....respond.options import CalledOption, CharacterOption, ModeOption, ReasonOption
from ....respond.panels import on_form
from ....respond.router import on
from ....ui.blocks import Card
from ....ui.picks import chosen_characters, chosen_mode
from ....ui.replies import near_miss
from ..cards import gm_forms
from ..cards.gm_forms import CallCheck
from ..cards.picker import MakeCheck, RollNamed, RollPicked, RollSomethingElse, something_else_form
from .picker import back_to

_LONGEST_CHOICE = 100
NewOption = Annotated[bool, About("It is new, even though it is spelled like something here")]
RiskOption = Annotated[Mode | None, About("Advantage or disadvantage on its risk check")]


def _unused(source: ResourceKind) -> Suggest:
    def suggest(table: Table, typed: Typed) -> Iterable[str]:
        return (each.name for each in hand_of(table, typed.get("character")).unused() if each.source == source)

    return suggest


def _information(table: Table, typed: Typed) -> Iterable[Option]:
    hand = hand_of(table, typed.get("character"))
    in_scene = (Option(each.name, hint=each.hint) for each in hand.unused() if each.source == "information")
    return (*in_scene, *(Option(short_name(page), hint=hint_of(page)) for page in knowledge(hand)))


def _lists(table: Table, typed: Typed) -> Iterable[str]:
    """The list so far, with each way of finishing its last name."""
    text = str(typed.get("names") or "")
    names = split(text)
    done, last = (names, "") if text.rstrip().endswith(",") or not names else (names[:-1], names[-1])
    taken = set(map(fold, done))
    hand = hand_of(table, typed.get("character"))
    # A name with a comma in it would be read back as two.
    known = (name for name in map(short_name, knowledge(hand)) if len(split(name)) == 1)
    left = [name for name in (*(each.name for each in hand.unused()), *known) if fold(name) not in taken]
    lists = (", ".join((*done, name)) for name in search(last, left))
    return (each for each in lists if len(each) <= _LONGEST_CHOICE)


def _goals(table: Table, typed: Typed) -> Iterable[str | Option]:
    goals = hand_of(table, typed.get("character")).scene.goals
    return (Option(f"#{number}", goal.text) for number, goal in enumerate(goals, start=1))


GoalOption = Annotated[str | None, About("Which goal's pool, if not your own", _goals)]


@slash("roll faculty", "Roll one of your faculties into the pool", game="uune", job="roll", rolls=True)
async def faculty(
    ctx: Context,
    name: Annotated[str, About("Which faculty", _unused("faculty"))],
    mode: ModeOption = None,
    goal: GoalOption = None,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: roll_named(table, character, "faculty", name, mode, goal))


def _declare_nameable(source: ResourceKind, description: str, hint: str, suggest: Suggest) -> None:
    """Declares /roll for one of the three kinds of resource that a player may name afresh."""

    async def command(
        ctx: Context,
        name: Annotated[str, About(hint, suggest)],
        mode: ModeOption = None,
        goal: GoalOption = None,
        new: NewOption = False,
        character: CharacterOption = None,
    ) -> None:
        await roll_or_ask(ctx, character, source, name, mode, goal, new=new)

    slash(f"roll {source}", description, game="uune", job="roll", rolls=True)(command)


_declare_nameable(
    "item", "Roll an item into the pool", "Which item; one not on your sheet takes a luck check", _unused("item")
)
_declare_nameable("information", "Roll something that you know into the pool", "What you know", _information)
_declare_nameable(
    "environment", "Roll part of your surroundings into the pool", "What you make use of", _unused("environment")
)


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


async def roll_or_ask(
    ctx: Context,
    who: Who,
    source: ResourceKind,
    name: str,
    mode: Mode | None,
    goal: str | None,
    *,
    new: bool = False,
    scene: int | None = None,
    then: View | None = None,
) -> None:
    """Rolls a resource whose name may be new. If the name may be a slip, offers both readings."""
    try:
        await ctx.play(
            lambda table: roll_named(table, who, source, name, mode, goal, new=new, scene_id=scene), then=then
        )
    except NearMiss as miss:

        def both_readings(table: Table, miss: NearMiss = miss) -> Card:
            hand = hand_of(table, who)
            aimed_at = roll_options(hand, mode, goal).goal
            as_typed = RollNamed(
                character=hand.hero.id,
                mode=mode,
                goal=0 if aimed_at is None else aimed_at + 1,
                scene=hand.scene.id,
                source=source,
                name=miss.typed,
                drawn=table.campaign.action,
            )
            as_typed = ctx.resuming(as_typed)
            return near_miss(miss, as_typed.but(name=miss.known), as_typed)

        await ctx.show(both_readings)


@on(RollPicked)
async def roll_from_picker(ctx: Context, c: RollPicked) -> None:
    await ctx.play(
        lambda table: roll_picked(table, c.character, ctx.values, c.mode, c.goal_typed, c.scene, c.rolled),
        then=back_to(c),
    )


@on(RollSomethingElse)
async def something_else(ctx: Context, c: RollSomethingElse) -> None:
    if not ctx.submitted:
        return await ctx.show(lambda table: something_else_form(table, c))
    source, name = match(ctx.answers.text("kind"), RESOURCE_KINDS, "kind of resource"), ctx.answers.text("name")
    return await roll_or_ask(ctx, c.character, source, name, c.mode, c.goal_typed, scene=c.scene, then=back_to(c))


@on(RollNamed)
async def roll_as_meant(ctx: Context, c: RollNamed) -> None:
    def move(table: Table) -> None:
        roll_named(table, c.character, c.source, c.name, c.mode, c.goal_typed, new=True, scene_id=c.scene)

    await ctx.play(once(c, c.drawn, c.character, move), then=done)


@on(MakeCheck)
async def check(ctx: Context, control: MakeCheck) -> None:
    move = partial(
        risk_rules.risk if control.check == "risk" else risk_rules.luck, who=control.character, mode=control.mode
    )
    await ctx.play(once(control, control.drawn, f"{control.character} {control.check}", move), then=back_to(control))


@slash("gm call", "GM: call for a luck or risk check, which players roll by button", game="uune", job="roll")
async def call(
    ctx: Context,
    check: Annotated[Literal["luck", "risk"], About("Which check")],
    mode: ModeOption = None,
    reason: ReasonOption = None,
    character: CalledOption = None,
) -> None:
    await ctx.play(lambda table: risk_rules.call_check(table, character, check, mode, reason or ""))


@on_form(CallCheck, gm_forms.call_form)
def _call(table: Table, _: CallCheck, answers: Answers) -> None:
    mode = chosen_mode(answers)
    risk_rules.call_check(table, chosen_characters(answers), answers.text("check"), mode, answers.text("reason"))
