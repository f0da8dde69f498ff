"""/redage: what a character does. The GM's own commands are in `redage_gm`."""

from typing import Annotated

from scenekeeper_rules.redage import (
    answering,
    attacks,
    checks,
    growth,
    harm,
    magic,
    relics,
    rerolls,
    rests,
    switches,
    wear,
)
from scenekeeper_rules.redage.defenses import Defense
from scenekeeper_rules.redage.sheet import THEURGY_KINDS
from scenekeeper_rules.redage.stats import Attack, Stat

from ..cards.redage.odds import odds_card
from ..respond.commands import About, group, slash
from ..respond.context import Context
from .options import CharacterOption, PublicOption, entries_of
from .redage_options import (
    DcOption,
    ModifierOption,
    OvercastOption,
    PowerOption,
    SkillOption,
    StressOption,
    combatants,
    crafts,
    foes,
    notched_items,
    whole_weapons,
    written_bonuses,
)

group("redage", "Play Red Age")
TargetOption = Annotated[str | None, About("Who, if not your active character", combatants)]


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


@slash("redage craft", "Try alchemy, healing or another craft", game="redage", job="roll", rolls=True)
async def use_craft(
    ctx: Context,
    craft: Annotated[str, About("Which craft", crafts)],
    dc: DcOption = None,
    modifier: ModifierOption = 0,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: checks.craft(table, character, craft, dc, modifier))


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


@slash("redage reroll", "Reroll your latest roll with an edge", game="redage", job="karma", rolls=True)
async def reroll(ctx: Context, character: CharacterOption = None) -> None:
    await ctx.play(lambda table: rerolls.reroll(table, character))


@slash("redage cast", "Cast a spell with base and stress dice", game="redage", job="magic", rolls=True)
async def cast(
    ctx: Context,
    power: PowerOption = 1,
    overcast: OvercastOption = 0,
    stress: StressOption = 0,
    spell: Annotated[str | None, About("The spell's name")] = None,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: magic.cast(table, character, power, overcast, stress, spell))


@slash("redage push", "Take 1 stress and reroll your casting, keeping its 6s", game="redage", job="magic", rolls=True)
async def push(ctx: Context, character: CharacterOption = None) -> None:
    await ctx.play(lambda table: magic.push(table, character))


@slash("redage sight", "Open your Second Sight", game="redage", job="magic", rolls=True)
async def sight(
    ctx: Context,
    depth: Annotated[int, About("How deep you look; each step adds 1 stress")],
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: magic.sight(table, character, depth))


@slash("redage relic", "Use, recharge or attune a relic or bond", game="redage", job="ability")
async def relic(
    ctx: Context,
    name: Annotated[str, About("Which relic or bond", entries_of(*THEURGY_KINDS))],
    action: Annotated[relics.Rite, About("Spend a charge, recharge at its shrine, attune it, or lose attunement")],
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: relics.perform(table, character, name, action))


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
    await ctx.show_about(
        character, lambda table, who: odds_card(table, who, stat, dc, skill, power, overcast, stress), public=public
    )
