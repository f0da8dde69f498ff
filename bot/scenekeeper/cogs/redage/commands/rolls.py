"""Checks, attacks, defenses and rerolls, and their odds."""

from typing import Annotated

from scenekeeper_rules.core.table import Move
from scenekeeper_rules.redage.characters.stats import Attack, Stat
from scenekeeper_rules.redage.combat import attacks
from scenekeeper_rules.redage.combat.defenses import Defense
from scenekeeper_rules.redage.rolls import answering, checks, rerolls

from ....respond.commands import About, group, slash
from ....respond.context import Context
from ....respond.odds import require_odds_allowed
from ....respond.once import once
from ....respond.options import CharacterOption, PublicOption
from ....respond.router import on
from ..cards import forms
from ..cards.odds import odds_card
from ..cards.replies import Reroll
from ..cards.rolling import Check, Defend, Rolling, Strike, UseCraft
from .options import DcOption, ModifierOption, OvercastOption, SkillOption, StressOption, crafts, foes, whole_weapons
from .panels import menu

group("redage", "Play Red Age")


async def roll_from_panel(ctx: Context, control: Rolling, move: Move) -> None:
    await ctx.play(once(control, control.drawn, control.character, move), then=menu(control.character))


@slash("redage check", "Roll d20 + a stat against a DC", game="redage", job="roll", rolls=True)
async def check(
    ctx: Context,
    stat: Annotated[Stat, About("The stat to add")],
    dc: DcOption = None,
    skill: SkillOption = None,
    modifier: ModifierOption = 0,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: answering.check(table, character, stat, dc, skill, modifier))


@on(Check)
async def check_by_button(ctx: Context, c: Check) -> None:
    await roll_from_panel(ctx, c, lambda table: answering.check(table, c.character, c.stat, c.dc or None, c.skill))


@slash("redage craft", "Try alchemy, healing or another craft", game="redage", job="roll", rolls=True)
async def use_craft(
    ctx: Context,
    craft: Annotated[str, About("Which craft", crafts)],
    dc: DcOption = None,
    modifier: ModifierOption = 0,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: checks.craft(table, character, craft, dc, modifier))


@on(UseCraft)
async def craft(ctx: Context, c: UseCraft) -> None:
    await roll_from_panel(ctx, c, lambda table: checks.craft(table, c.character, ctx.values[0], c.dc))


@slash("redage attack", "Attack, and roll damage on a hit", game="redage", job="attack", rolls=True)
async def attack(
    ctx: Context,
    weapon: Annotated[str, About("What you attack with", whole_weapons)],
    target: Annotated[str | None, About("Whom you attack", foes)] = None,
    dc: Annotated[int | None, About("The number to meet or beat, if not the target's DC")] = None,
    thrown: Annotated[bool, About("Throw it")] = False,
    modifier: ModifierOption = 0,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda t: attacks.attack(t, character, weapon, target, dc, thrown=thrown, modifier=modifier))


@on(Strike)
async def strike(ctx: Context, c: Strike) -> None:
    if not c.target and not ctx.submitted:
        await ctx.show(lambda table: forms.attack_form(table, c))
        return
    dc, modifier = ctx.answers.number("dc"), ctx.answers.number("modifier") or 0
    await roll_from_panel(
        ctx, c, lambda t: attacks.attack(t, c.character, c.weapon, c.target, dc, thrown=c.thrown, modifier=modifier)
    )


@slash("redage defend", "Parry, dodge or save", game="redage", job="roll", rolls=True)
async def defend(
    ctx: Context,
    defense: Annotated[Defense, About("How you defend, or the stat that you save with")],
    weapon: Annotated[str | None, About("What you parry with, if not your best weapon", whole_weapons)] = None,
    dc: Annotated[int | None, About("The number to meet or beat, if no attack waits on you")] = None,
    against: Annotated[Attack | None, About("The kind of attack, if none waits on you")] = None,
    skill: SkillOption = None,
    modifier: ModifierOption = 0,
    character: CharacterOption = None,
) -> None:
    await ctx.play(
        lambda t: answering.defend(t, character, defense, weapon, dc, against=against, skill=skill, modifier=modifier)
    )


@on(Defend)
async def defend_by_button(ctx: Context, c: Defend) -> None:
    await roll_from_panel(
        ctx, c, lambda table: answering.defend(table, c.character, c.defense, dc=c.dc, against=c.against)
    )


@slash("redage reroll", "Reroll your latest roll with an edge", game="redage", job="karma", rolls=True)
async def reroll(ctx: Context, character: CharacterOption = None) -> None:
    await ctx.play(lambda table: rerolls.reroll(table, character))


@on(Reroll)
async def reroll_by_button(ctx: Context, control: Reroll) -> None:
    await ctx.play(lambda table: rerolls.reroll(table, control.character, control.roll))


@slash("redage odds", "The exact odds of a check or a casting", game="redage")
async def odds(
    ctx: Context,
    stat: Annotated[Stat | None, About("The stat of a check")] = None,
    dc: DcOption = None,
    skill: SkillOption = None,
    power: Annotated[int | None, About("The power of a spell")] = None,
    overcast: OvercastOption = 0,
    stress: StressOption = 0,
    character: CharacterOption = None,
    public: PublicOption = False,
) -> None:
    await require_odds_allowed(ctx, public=public)
    await ctx.show_about(
        character, lambda table, who: odds_card(table, who, stat, dc, skill, power, overcast, stress), public=public
    )
