"""Opening a player's panels, and turning their selects."""

from collections.abc import Callable
from typing import Any

from scenekeeper_rules.core.table import Table
from scenekeeper_rules.redage.characters.derived import DerivedStats, hero
from scenekeeper_rules.redage.combat import fights

from ....respond.context import Context, View, done
from ....respond.router import on
from ....ui.blocks import Card
from ..cards import actions, rolling
from ..cards.actions import OpenActions, OpenLevel, OpenRelics, OpenRepair, OpenRest
from ..cards.buttons import OpenAttack, OpenCasting, OpenCheck, OpenDefense, Panel, Pass

_PANELS: dict[type[Panel], Callable[[Table, DerivedStats, Any], Card]] = {
    OpenActions: actions.actions_card,
    OpenAttack: rolling.attack_card,
    OpenCheck: rolling.check_card,
    OpenDefense: rolling.defense_card,
    OpenCasting: rolling.casting_card,
    OpenRelics: actions.relics_card,
    OpenRest: actions.resting_card,
    OpenRepair: actions.repair_card,
    OpenLevel: actions.level_card,
}


def panel_view(control: Panel) -> View:
    def view(table: Table) -> Card:
        if chooser := actions.chooser(table, control):
            return chooser
        figures = hero(table, control.character)
        return _PANELS[type(control)](table, figures, control.but(character=figures.sheet.id, tune=""))

    return view


def menu(character: int) -> View:
    """The view of what the character can do, for `then`."""
    return panel_view(OpenActions(character=character))


def _tuned(ctx: Context, control: Panel) -> Panel:
    return control.but(**{control.tune: ctx.values[0]}) if ctx.values else control


async def open_panel(ctx: Context, control: Panel) -> None:
    await ctx.show(panel_view(_tuned(ctx, control)))


@on(Pass)
async def pass_round(ctx: Context, control: Pass) -> None:
    tuned = _tuned(ctx, control)
    if chooser := await ctx.look(lambda table: actions.chooser(table, tuned)):
        await ctx.send(chooser)
    else:
        await ctx.play(lambda table: fights.pass_round(table, tuned.character), then=ctx.if_private(done))


for _kind in _PANELS:
    on(_kind)(open_panel)
