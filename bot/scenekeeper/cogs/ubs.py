"""/ubs."""

from typing import Annotated

from scenekeeper_rules.core.dice import Mode
from scenekeeper_rules.ubs import calls, contests, harm, healing, npcs
from scenekeeper_rules.ubs.approach import Approach
from scenekeeper_rules.ubs.rivals import Opponents
from scenekeeper_rules.ubs.stats import STATS

from ..cards.ubs.buttons import Challenge
from ..cards.ubs.lore import lore_card
from ..cards.ubs.odds import roll_odds_card
from ..controls.ubs.rolls import challenge_or_ask
from ..respond.commands import About, group, slash
from ..respond.context import Context
from .options import CalledOption, CharacterOption, ModeOption, PublicOption, ReasonOption
from .ubs_options import (
    OPPONENT,
    FaultOption,
    ModifierOption,
    PriceOption,
    ScoreOption,
    SkillOption,
    StatOption,
    roll_unders,
    stats,
    topics,
)

NpcStat = Annotated[int | None, About("This stat, if it differs from the rest")]

group("ubs", "Play UBS: roll under, and blackjack")


@slash("ubs check", "Roll a d20 under a stat", game="ubs", job="roll", rolls=True)
async def check(
    ctx: Context,
    stat: StatOption,
    skill: SkillOption = None,
    fault: FaultOption = None,
    modifier: ModifierOption = 0,
    mode: ModeOption = None,
    price: PriceOption = None,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda t: calls.roll_check(t, character, Approach(stat, skill, fault, modifier, mode, price=price)))


@slash("ubs versus", "A blackjack contest or attack", game="ubs", job="attack", rolls=True)
async def versus(
    ctx: Context,
    stat: StatOption,
    opponent: Annotated[str, OPPONENT],
    opponent_stat: ScoreOption = None,
    skill: SkillOption = None,
    fault: FaultOption = None,
    attack: Annotated[bool | None, About("True: only your win lands a hit. False: nobody's does")] = None,
    mode: ModeOption = None,
    opponent_mode: Annotated[Mode | None, About("Advantage or disadvantage for an NPC opponent")] = None,
    new: Annotated[bool, About("The opponent has no sheet, though its name is like one that has")] = False,
    price: PriceOption = None,
    character: CharacterOption = None,
) -> None:
    approach = Approach(stat, skill, fault, mode=mode, price=price)
    others = Opponents(opponent, opponent_stat, opponent_mode, new)
    await challenge_or_ask(ctx, Challenge(character=character, approach=approach, opponents=others, attack=attack))


@slash("ubs join", "Take a side in the contest that is waiting", game="ubs", job="attack", rolls=True)
async def join(
    ctx: Context,
    stat: StatOption,
    skill: SkillOption = None,
    fault: FaultOption = None,
    mode: ModeOption = None,
    price: PriceOption = None,
    character: CharacterOption = None,
) -> None:
    await ctx.play(
        lambda table: contests.join(table, 0, character, Approach(stat, skill, fault, mode=mode, price=price))
    )


@slash("ubs reveal", "Decide the waiting contest among those who have committed", game="ubs", job="attack")
async def reveal(ctx: Context) -> None:
    await ctx.play(lambda table: contests.reveal(table, 0))


@slash("ubs cancel", "GM: call off the waiting contest", game="ubs", job="attack")
async def cancel(ctx: Context) -> None:
    await ctx.play(lambda table: contests.cancel(table, 0))


@slash("ubs fault", "Test a roll-under fault; a GM's call waits for the player", game="ubs", job="roll", rolls=True)
async def fault(
    ctx: Context,
    name: Annotated[str, About("Which fault", roll_unders)],
    stat: Annotated[str | None, About("The stat, for a fault that has none of its own", stats)] = None,
    modifier: ModifierOption = 0,
    mode: ModeOption = None,
    character: CharacterOption = None,
) -> None:
    approach, thrown = Approach(stat or "", modifier=modifier, mode=mode), bool(ctx.request.faces)
    await ctx.play(lambda table: calls.face_fault(table, character, name, approach, at_once=thrown))


@slash("ubs call", "GM: call for a check, which players roll by button", game="ubs", job="roll")
async def call(
    ctx: Context,
    stat: StatOption,
    modifier: ModifierOption = 0,
    mode: ModeOption = None,
    reason: ReasonOption = None,
    character: CalledOption = None,
) -> None:
    approach = Approach(stat, modifier=modifier, mode=mode)
    await ctx.play(lambda table: calls.call_check(table, character, approach, reason))


@slash("ubs hit", "Take a hit: an extra hit goes first, then a stat", game="ubs", job="harm")
async def hit(
    ctx: Context,
    stat: Annotated[str | None, About("The stat to wound; otherwise its player chooses by button", stats)] = None,
    physical: Annotated[bool, About("False for a hit that also hurts the incorporeal")] = True,
    body: Annotated[bool, About("It strikes the body that a Geist has left behind")] = False,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: harm.hit(table, character, stat, physical=physical, body=body))


@slash("ubs heal", "Mend anyone's wound, or an extra hit once no wound is left", game="ubs", job="rest")
async def heal(
    ctx: Context,
    stat: Annotated[str | None, About("The stat to heal; otherwise the latest wounded", stats)] = None,
    magical: Annotated[bool, About("It is done by magic, which cannot heal Ashfolk")] = False,
    fully: Annotated[bool, About("Heal every wound and extra hit")] = False,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: healing.heal(table, character, stat, magical=magical, fully=fully))


@slash("ubs npc", "GM: add NPCs to the scene", game="ubs", job="npc")
async def npc(
    ctx: Context,
    name: Annotated[str, About("What they are called")],
    wounds: Annotated[int, About("The wounds that each can take: 1, 3 or 5")] = 1,
    count: Annotated[int, About("How many")] = 1,
    stat: Annotated[int, About("The number that they roll under; 10 by default")] = npcs.DEFAULT_SCORE,
    brute: NpcStat = None,
    swift: NpcStat = None,
    wits: NpcStat = None,
    heart: NpcStat = None,
    wyrd: NpcStat = None,
    recurring: Annotated[bool, About("They stay when the scene ends")] = False,
) -> None:
    scores = dict(zip(STATS, (brute, swift, wits, heart, wyrd), strict=True))
    await ctx.play(lambda table: npcs.add_npcs(table, name, wounds, count, stat, scores, recurring=recurring))


@slash("ubs odds", "The exact chance of a check or a contest", game="ubs", job="roll")
async def odds(
    ctx: Context,
    stat: StatOption,
    opponent: Annotated[str | None, OPPONENT] = None,
    opponent_stat: ScoreOption = None,
    skill: SkillOption = None,
    fault: FaultOption = None,
    modifier: ModifierOption = 0,
    mode: ModeOption = None,
    character: CharacterOption = None,
    public: PublicOption = False,
) -> None:
    approach = Approach(stat, skill, fault, modifier, mode)
    others = Opponents(opponent or "an NPC", opponent_stat, new=True) if opponent or opponent_stat is not None else None
    await ctx.show_about(character, lambda table, who: roll_odds_card(table, who, approach, others), public=public)


@slash("ubs lore", "Dolonwood's peoples, magics, faiths and places", game="ubs", job="lore")
async def lore(
    ctx: Context, topic: Annotated[str | None, About("What about", topics)] = None, public: PublicOption = False
) -> None:
    await ctx.show(lambda table: lore_card(table, topic), public=public)
