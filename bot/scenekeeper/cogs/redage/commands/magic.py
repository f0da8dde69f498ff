"""Sorcery, Second Sight and relics."""

from typing import Annotated

from scenekeeper_rules.core.moves import sheets
from scenekeeper_rules.core.refusal import OutOfDate
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.redage.characters.derived import hero
from scenekeeper_rules.redage.characters.sheet import THEURGY_KINDS
from scenekeeper_rules.redage.magic import backlash, relics, sorcery

from ....respond.commands import About, slash
from ....respond.context import Context
from ....respond.options import CharacterOption, entries_of
from ....respond.panels import by_form
from ....respond.router import on
from ...characters.cards.editor import chosen_duration
from ..cards import forms
from ..cards.actions import OpenRelics, PerformRite
from ..cards.buttons import NameImpairment, OpenCasting
from ..cards.replies import Push
from ..cards.rolling import AddSpell, CastSpell, UseSight
from .options import OvercastOption, PowerOption, StressOption
from .panels import menu, panel_view
from .rolls import roll_from_panel


@slash("redage cast", "Cast a spell with base and stress dice", game="redage", job="magic", rolls=True)
async def cast(
    ctx: Context,
    power: PowerOption = None,
    overcast: OvercastOption = 0,
    stress: StressOption = 0,
    spell: Annotated[str | None, About("The spell's name", entries_of("spell"))] = None,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: sorcery.cast(table, character, power, overcast, stress, spell))


@on(CastSpell)
async def cast_by_button(ctx: Context, c: CastSpell) -> None:
    def move(table: Table) -> None:
        if c.spell and not hero(table, c.character).sheet.entry("spell", c.spell):
            raise OutOfDate("That spell is no longer on the sheet, so nothing was changed.")
        sorcery.cast(table, c.character, None if c.spell else c.power, c.overcast, c.stress, c.spell)

    await roll_from_panel(ctx, c, move)


@on(AddSpell)
async def add_spell(ctx: Context, control: AddSpell) -> None:
    def move(table: Table) -> None:
        sheets.add_entry(table, control.character, "spell", ctx.answers.text("name"), ctx.answers.text("detail"))

    casting = panel_view(OpenCasting(character=control.character))
    await by_form(ctx, lambda table: forms.spell_form(table, control), move, casting)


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
    name, detail, lasts = ctx.answers.text("name"), ctx.answers.text("detail"), chosen_duration(ctx.answers)
    await ctx.play(
        lambda table: backlash.name_impairment(table, control.character, control.backlash, name, detail, lasts=lasts),
        then=ctx.if_private(menu(control.character)),
    )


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
