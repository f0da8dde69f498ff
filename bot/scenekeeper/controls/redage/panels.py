"""Opening a player's panels, and turning their selects."""

from collections.abc import Callable
from typing import Any

from scenekeeper_rules.core.table import Table
from scenekeeper_rules.redage import fights
from scenekeeper_rules.redage.figures import Figures, hero

from ...cards.blocks import Card
from ...cards.redage import actions, buttons, rolling
from ...respond.context import Context, View, done
from ...respond.router import on

_PANELS: dict[type[buttons.Panel], Callable[[Table, Figures, Any], Card]] = {
    buttons.OpenActions: actions.actions_card,
    buttons.OpenAttack: rolling.attack_card,
    buttons.OpenCheck: rolling.check_card,
    buttons.OpenDefense: rolling.defense_card,
    buttons.OpenCasting: rolling.casting_card,
    buttons.OpenRelics: actions.relics_card,
    buttons.OpenRest: actions.rest_card,
    buttons.OpenRepair: actions.repair_card,
    buttons.OpenLevel: actions.level_card,
}


def panel_view(control: buttons.Panel) -> View:
    def view(table: Table) -> Card:
        if chooser := actions.chooser(table, control):
            return chooser
        figures = hero(table, control.character)
        return _PANELS[type(control)](table, figures, control.but(character=figures.sheet.id, tune=""))

    return view


def menu(character: int) -> View:
    """For `then`: back to what the character can do."""
    return panel_view(buttons.OpenActions(character=character))


def _tuned(ctx: Context, control: buttons.Panel) -> buttons.Panel:
    return control.but(**{control.tune: ctx.values[0]}) if ctx.values else control


async def open_panel(ctx: Context, control: buttons.Panel) -> None:
    await ctx.show(panel_view(_tuned(ctx, control)))


@on(buttons.Pass)
async def pass_round(ctx: Context, control: buttons.Pass) -> None:
    tuned = _tuned(ctx, control)
    if chooser := await ctx.look(lambda table: actions.chooser(table, tuned)):
        await ctx.send(chooser)
    else:
        await ctx.play(lambda table: fights.pass_round(table, tuned.character), then=ctx.if_private(done))


for _kind in _PANELS:
    on(_kind)(open_panel)
