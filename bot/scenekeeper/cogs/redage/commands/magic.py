"""Sorcery, Second Sight and relics."""

from typing import Annotated

from scenekeeper_rules.redage.characters.sheet import THEURGY_KINDS
from scenekeeper_rules.redage.magic import backlash, relics, sorcery

from ....respond.commands import About, slash
from ....respond.context import Context
from ....respond.options import CharacterOption, entries_of
from ....respond.router import on
from ..cards import forms
from ..cards.actions import OpenRelics, PerformRite
from ..cards.forms import NameImpairment
from ..cards.replies import Push
from ..cards.rolling import CastSpell, UseSight
from .options import OvercastOption, PowerOption, StressOption
from .panels import panel_view
from .rolls import roll_from_panel


@slash("redage cast", "Cast a spell with base and stress dice", game="redage", job="magic", rolls=True)
async def cast(
    ctx: Context,
    power: PowerOption = 1,
    overcast: OvercastOption = 0,
    stress: StressOption = 0,
    spell: Annotated[str | None, About("The spell's name")] = None,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: sorcery.cast(table, character, power, overcast, stress, spell))


@on(CastSpell)
async def cast_by_button(ctx: Context, c: CastSpell) -> None:
    await roll_from_panel(ctx, c, lambda table: sorcery.cast(table, c.character, c.power, c.overcast, c.stress))


@slash("redage push", "Take 1 stress and reroll your casting, keeping its 6s", game="redage", job="magic", rolls=True)
async def push(ctx: Context, character: CharacterOption = None) -> None:
    await ctx.play(lambda table: sorcery.push(table, character))


@on(Push)
async def push_by_button(ctx: Context, control: Push) -> None:
    await ctx.play(lambda table: sorcery.push(table, control.character, control.roll))


@slash("redage sight", "Open your Second Sight", game="redage", job="magic", rolls=True)
async def sight(
    ctx: Context,
    depth: Annotated[int, About("How deep you look; each step adds 1 stress")],
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: sorcery.sight(table, character, depth))


@on(UseSight)
async def sight_by_button(ctx: Context, c: UseSight) -> None:
    await roll_from_panel(ctx, c, lambda table: sorcery.sight(table, c.character, int(ctx.values[0])))


@on(NameImpairment)
async def name_impairment(ctx: Context, control: NameImpairment) -> None:
    if not ctx.submitted:
        await ctx.show(lambda table: forms.impairment_form(table, control))
        return
    name, detail = ctx.answers.text("name"), ctx.answers.text("detail")
    await ctx.play(lambda table: backlash.name_impairment(table, control.character, control.backlash, name, detail))


@slash("redage relic", "Use, recharge or attune a relic or bond", game="redage", job="ability")
async def relic(
    ctx: Context,
    name: Annotated[str, About("Which relic or bond", entries_of(*THEURGY_KINDS))],
    action: Annotated[relics.Rite, About("Spend a charge, recharge at its shrine, attune it, or lose attunement")],
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: relics.perform(table, character, name, action))


@on(PerformRite)
async def rite(ctx: Context, control: PerformRite) -> None:
    await ctx.play(
        lambda table: relics.perform(table, control.character, control.relic, control.rite, control.left),
        then=panel_view(OpenRelics(character=control.character, page=control.page)),
    )
