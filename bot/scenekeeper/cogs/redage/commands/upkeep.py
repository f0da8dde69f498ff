"""Damage, healing, rests, repairs, switches and levels."""

from typing import Annotated

from scenekeeper_rules.core.names import fold
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.redage.characters import growth, rests, switches
from scenekeeper_rules.redage.combat import harm, wear

from ....respond.commands import About, slash
from ....respond.context import Context, View
from ....respond.once import once
from ....respond.options import CharacterOption
from ....respond.panels import by_form, gm_panel
from ....respond.router import on
from ..cards import forms
from ..cards.actions import LevelUp, Repair, Switch, TakeRest
from ..cards.buttons import DealDamage, Heal
from .options import TargetOption, notched_items, written_bonuses
from .panels import menu


@slash("redage switch", "Switch a feat's written bonus off or on", game="redage", job="ability")
async def switch(
    ctx: Context,
    name: Annotated[str, About("Which edge, feat or mutation", written_bonuses)],
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: switches.switch(table, character, name))


@slash("redage damage", "Take or deal damage", game="redage", job="harm")
async def damage(
    ctx: Context,
    amount: Annotated[int, About("How much")],
    target: TargetOption = None,
    shock: Annotated[bool, About("It is shock, which a shield or heavy armor may ignore")] = False,
    swarm: Annotated[bool, About("It is a swarm's shock, which nothing ignores")] = False,
    character: CharacterOption = None,
) -> None:
    if target and character and fold(target) != fold(character):
        raise Refusal("Both target and character say who takes the damage. Give only one of them.")
    await ctx.play(lambda table: harm.damage(table, target or character, amount, shock=shock, swarm=swarm))


@slash("redage heal", "Restore Life, then Grit, then Guard", game="redage", job="rest")
async def heal(ctx: Context, amount: Annotated[int, About("How much")], target: TargetOption = None) -> None:
    await ctx.play(lambda table: harm.heal(table, target, amount))


@slash("redage rest", "Take a brief, short, long or extended rest", game="redage", job="rest")
async def rest(
    ctx: Context,
    kind: Annotated[rests.Rest, About("How long")],
    party: Annotated[bool, About("GM: the whole party rests")] = False,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: rests.rest(table, character, kind, whole_party=party))


@slash("redage repair", "Mend a notched weapon, shield or armor", game="redage", job="rest")
async def repair(
    ctx: Context, item: Annotated[str, About("What is mended", notched_items)], character: CharacterOption = None
) -> None:
    await ctx.play(lambda table: wear.repair(table, character, item))


@slash("redage level", "Gain a level, and roll its stat points", game="redage", job="grow", rolls=True)
async def level(ctx: Context, character: CharacterOption = None) -> None:
    await ctx.play(lambda table: growth.level_up(table, character))


def _back_from(ctx: Context, control: DealDamage | Heal) -> View | None:
    return gm_panel(ctx) if control.from_gm_panel else menu(control.character) if control.character else None


@on(DealDamage)
async def damage_by_button(ctx: Context, control: DealDamage) -> None:
    targets, amount, kind = ctx.answers.picks("target"), ctx.answers.text("amount"), ctx.answers.text("kind")

    def move(table: Table) -> None:
        if points := harm.rolled_amount(table, amount, "damage"):
            for target in targets:
                harm.damage(table, target, points, shock=kind == "shock", swarm=kind == "swarm", caster=control.caster)

    await by_form(ctx, lambda table: forms.damage_form(table, control), move, then=_back_from(ctx, control))


@on(Heal)
async def heal_by_button(ctx: Context, control: Heal) -> None:
    target, amount = ctx.answers.text("target"), ctx.answers.text("amount")

    def move(table: Table) -> None:
        if points := harm.rolled_amount(table, amount, "healing"):
            harm.heal(table, target, points)

    await by_form(ctx, lambda table: forms.heal_form(table, control), move, then=_back_from(ctx, control))


@on(TakeRest)
async def rest_by_button(ctx: Context, control: TakeRest) -> None:
    def move(table: Table) -> None:
        rests.rest(table, control.character, control.kind)

    await ctx.play(once(control, control.drawn, control.character, move), then=menu(control.character))


@on(Repair)
async def repair_by_button(ctx: Context, control: Repair) -> None:
    await ctx.play(lambda table: wear.repair(table, control.character, control.item), then=menu(control.character))


@on(Switch)
async def switch_by_button(ctx: Context, control: Switch) -> None:
    name, on = ctx.values[0], None
    if control.with_ways:
        way, name = name.split(" ", 1)
        on = way == "on"
    await ctx.play(lambda table: switches.switch(table, control.character, name, on=on), then=menu(control.character))


@on(LevelUp)
async def level_up(ctx: Context, control: LevelUp) -> None:
    await ctx.play(lambda table: growth.level_up(table, control.character, control.level), then=menu(control.character))
