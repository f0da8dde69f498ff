"""Starting, joining, revealing and calling off a contest."""

from functools import partial
from typing import Annotated

from scenekeeper_rules.core.dice import Mode
from scenekeeper_rules.core.refusal import NearMiss
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.ubs.contests import committing, showdown
from scenekeeper_rules.ubs.contests.rivals import Opponents
from scenekeeper_rules.ubs.rolls.approach import Approach

from ....respond.commands import About, slash
from ....respond.context import Context, View, done
from ....respond.once import once
from ....respond.options import CharacterOption, ModeOption
from ....respond.panels import gm_panel
from ....respond.router import on
from ..cards.answers import Challenge, both_readings
from ..cards.buttons import Draft
from ..cards.parts import CancelContest, JoinContest, RevealContest
from ..cards.picker import picker_card
from ..cards.replies import LandHit
from .options import OPPONENT, FaultOption, PriceOption, ScoreOption, SkillOption, StatOption, contests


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


async def challenge_or_ask(ctx: Context, asked: Challenge, then: View | None = None) -> None:
    def move(table: Table) -> None:
        committing.versus(table, asked.character, asked.approach, asked.opponents, attack=asked.attack)

    try:
        await ctx.play(once(asked, asked.drawn, asked.character, move), then=then)
    except NearMiss as miss:
        await ctx.show(partial(both_readings, miss, ctx.resuming(asked)))


@on(Challenge)
async def challenge_as_meant(ctx: Context, control: Challenge) -> None:
    await challenge_or_ask(ctx, control, done)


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
        lambda table: committing.join(table, 0, character, Approach(stat, skill, fault, mode=mode, price=price))
    )


@on(JoinContest)
async def join_by_button(ctx: Context, control: JoinContest) -> None:
    await ctx.show(lambda table: picker_card(table, Draft("contest", contest=control.contest)))


@slash("ubs reveal", "Decide the waiting contest among those who have committed", game="ubs", job="attack")
async def reveal(ctx: Context) -> None:
    await ctx.play(lambda table: committing.reveal(table, 0))


@on(RevealContest)
async def reveal_by_button(ctx: Context, control: RevealContest) -> None:
    await ctx.play(lambda table: committing.reveal(table, control.contest), then=ctx.if_private(gm_panel(ctx)))


@slash("ubs cancel", "GM: call off the waiting contest", game="ubs", job="attack")
async def cancel(
    ctx: Context, contest: Annotated[str, About("A contest in any channel, if not the one here", contests)] = ""
) -> None:
    await ctx.play(lambda table: committing.cancel_named(table, contest) if contest else committing.cancel(table, 0))


@on(CancelContest)
async def cancel_by_button(ctx: Context, control: CancelContest) -> None:
    await ctx.play(lambda table: committing.cancel(table, control.contest), then=ctx.if_private(gm_panel(ctx)))


@on(LandHit)
async def land_hit(ctx: Context, control: LandHit) -> None:
    await ctx.play(lambda table: showdown.land_hit(table, control.contest, control.target or int(ctx.values[0])))
