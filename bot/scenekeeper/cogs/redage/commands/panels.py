"""Opening a player's panels, and turning their selects."""

from collections.abc import Callable, Sequence
from typing import Any

from scenekeeper_rules.core.scene import open_scenes
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.redage.characters.derived import DerivedStats, hero
from scenekeeper_rules.redage.combat import attacks, fights
from scenekeeper_rules.redage.combat.fights import Fight

from ....respond.context import Context, View, done
from ....respond.router import on
from ....ui.blocks import Button, Card, Row
from ...campaigns.cards import OpenGm
from ..cards import actions, rolling
from ..cards.actions import OpenActions, OpenLevel, OpenRelics, OpenRepair, OpenRest
from ..cards.buttons import AttackAgain, OpenAttack, OpenCasting, OpenCheck, OpenDefense, Panel, Pass
from ..cards.foes import foes_attacks
from ..cards.scene import scene_buttons

# The scene card's buttons that a player's menu has for its own character.
_ON_THE_MENU = ("Attack", "Attack again", "Cast", "Check", "Defend", "Pass", "Sheet")


def _behind_more(table: Table, besides: Sequence[str] = ()) -> list[Button]:
    """What the scene card has no room for. A GM also gets their own panel, since More is under every result."""
    fight, is_gm = next(iter(open_scenes(table, Fight)), None), table.actor.is_gm
    rest = scene_buttons(table, fight).spare(besides=besides if is_gm else (*besides, "Next round")) if fight else []
    return [Button("GM", OpenGm(), "primary"), *rest] if is_gm else rest


def _menu_card(table: Table, figures: DerivedStats, control: OpenActions) -> Card:
    deeds = [rolling.last_weapon_rows(table, figures), rolling.spell_rows(table, figures)]
    return actions.actions_card(table, figures, control, deeds, _behind_more(table, _ON_THE_MENU))


_PANELS: dict[type[Panel], Callable[[Table, DerivedStats, Any], Card]] = {
    OpenActions: _menu_card,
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
            if not isinstance(control, OpenActions):
                return chooser
            return Card(foes_attacks(table) if table.actor.is_gm else None, Row(*_behind_more(table)), chooser)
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


@on(AttackAgain)
async def attack_again(ctx: Context, control: AttackAgain) -> None:
    def is_ready(table: Table) -> bool:
        return not actions.chooser(table, control) and attacks.can_attack_again(table, hero(table, control.character))

    if await ctx.look(is_ready):
        await ctx.play(lambda table: attacks.attack_again(table, control.character))
    else:
        await ctx.show(panel_view(OpenAttack(character=control.character)))


for _kind in _PANELS:
    on(_kind)(open_panel)
