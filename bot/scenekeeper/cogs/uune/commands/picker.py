"""Opening the roll picker, and its controls that roll nothing."""

from scenekeeper_rules.core.moves.sheets import take_step

from ....respond.context import Context, View
from ....respond.panels import by_form
from ....respond.router import on
from ..cards.buttons import OpenPicker, Picking, ShowOdds
from ..cards.odds import picked_odds
from ..cards.picker import NORMAL, OpenKnowledge, SwapItems, knowledge_card, picker_card, swap_form
from ..cards.scene import ShowRolls, rolls_card


def back_to(control: Picking) -> View:
    """For `then`: the picker as it was set, but for its mode, which is declared one roll at a time."""
    return lambda table: picker_card(table, control.picker().but(mode=None))


@on(OpenPicker)
async def open_picker(ctx: Context, control: OpenPicker) -> None:
    if control.sets:
        control = control.but(**{control.sets: None if ctx.values[0] == NORMAL else ctx.values[0]})
    await ctx.show(lambda table: picker_card(table, control))


@on(OpenKnowledge)
async def open_knowledge(ctx: Context, control: OpenKnowledge) -> None:
    await ctx.show(lambda table: knowledge_card(table, control))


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
