"""The roll picker's controls."""

from scenekeeper_rules.core.dice import Mode
from scenekeeper_rules.core.moves.sheets import take_step
from scenekeeper_rules.core.names import match
from scenekeeper_rules.core.party import Who
from scenekeeper_rules.core.refusal import NearMiss
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune import risk
from scenekeeper_rules.uune.karma import act_on_bond
from scenekeeper_rules.uune.resources.moves import hand_of, manner_of, roll_named, roll_picked
from scenekeeper_rules.uune.scenes.state import SOURCES, Source

from ...cards.blocks import Card
from ...cards.replies import near_miss
from ...cards.uune.buttons import (
    ActOnBond,
    MakeCheck,
    OpenPicker,
    Picking,
    RollNamed,
    RollPicked,
    RollSomethingElse,
    ShowOdds,
    ShowRolls,
    SwapItems,
)
from ...cards.uune.odds import picked_odds
from ...cards.uune.picker import NORMAL, bonds_card, picker_card, something_else_form, swap_form
from ...cards.uune.scene import rolls_card
from ...respond.context import Context, View, done
from ...respond.router import on
from ..forms import by_form


def back_to(control: Picking) -> View:
    """For `then`: the picker as it was set, but for its mode, which is declared one roll at a time."""
    return lambda table: picker_card(table, control.picker().but(mode=None))


async def roll_or_ask(
    ctx: Context,
    who: Who,
    source: Source,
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
            aimed_at = manner_of(hand, mode, goal).goal
            as_typed = RollNamed(
                character=hand.hero.id,
                mode=mode,
                goal=0 if aimed_at is None else aimed_at + 1,
                scene=hand.scene.id,
                source=source,
                name=miss.typed,
            )
            as_typed = ctx.resuming(as_typed)
            return near_miss(miss, as_typed.but(name=miss.known), as_typed)

        await ctx.show(both_readings)


@on(OpenPicker)
async def open_picker(ctx: Context, control: OpenPicker) -> None:
    if control.sets:
        control = control.but(**{control.sets: None if ctx.values[0] == NORMAL else ctx.values[0]})
    await ctx.show(lambda table: picker_card(table, control))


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
    source, name = match(ctx.answers.text("kind"), SOURCES, "kind of resource"), ctx.answers.text("name")
    return await roll_or_ask(ctx, c.character, source, name, c.mode, c.goal_typed, scene=c.scene, then=back_to(c))


@on(RollNamed)
async def roll_as_meant(ctx: Context, c: RollNamed) -> None:
    await roll_or_ask(ctx, c.character, c.source, c.name, c.mode, c.goal_typed, new=True, scene=c.scene, then=done)


@on(MakeCheck)
async def check(ctx: Context, control: MakeCheck) -> None:
    move = risk.risk if control.check == "risk" else risk.luck
    await ctx.play(lambda table: move(table, control.character, control.mode), then=back_to(control))


@on(ActOnBond)
async def bond(ctx: Context, control: ActOnBond) -> None:
    if not ctx.values:
        await ctx.show(lambda table: bonds_card(table, control))
        return
    await ctx.play(
        lambda table: act_on_bond(table, control.character, ctx.values[0], control.scene), then=back_to(control)
    )


@on(SwapItems)
async def swap_items(ctx: Context, control: SwapItems) -> None:
    await by_form(
        ctx,
        lambda table: swap_form(table, control),
        lambda table: take_step(table, control.character, "item", ctx.answers),
        back_to(control),
    )


@on(ShowOdds)
async def show_odds(ctx: Context, control: ShowOdds) -> None:
    await ctx.show(lambda table: picked_odds(table, control, ctx.values))


@on(ShowRolls)
async def show_rolls(ctx: Context, control: ShowRolls) -> None:
    await ctx.show(lambda table: rolls_card(table, control))
