"""Checks, the GM's calls for them, roll-under faults, prices and odds."""

from typing import Annotated

from scenekeeper_rules.core.moves.answers import answer
from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.ubs.contests.rivals import Opponents
from scenekeeper_rules.ubs.rolls import calls
from scenekeeper_rules.ubs.rolls.approach import Approach
from scenekeeper_rules.ubs.rolls.calls import PLAIN, face_fault
from scenekeeper_rules.ubs.rolls.group_calls import own_call
from scenekeeper_rules.ubs.rolls.prices import name_price

from ....respond.commands import About, group, slash
from ....respond.context import Context
from ....respond.odds import require_odds_allowed
from ....respond.once import once
from ....respond.options import CalledOption, CharacterOption, ModeOption, PublicOption, ReasonOption
from ....respond.panels import by_form, gm_panel, on_form
from ....respond.router import on
from ....ui.blocks import Card
from ....ui.picks import chosen_characters, chosen_mode
from ...characters.commands.sheet import sheet_of
from ..cards.answers import AnswerCall, NamePrice, OpenCall, call_card, group_card, price_form
from ..cards.buttons import FaceFault
from ..cards.gm import CallCheck, WithdrawCalls, call_form
from ..cards.odds import roll_odds_card
from ..cards.replies import AnswerGroupCall
from .options import (
    OPPONENT,
    FaultOption,
    ModifierOption,
    PriceOption,
    ScoreOption,
    SkillOption,
    StatOption,
    roll_unders,
    stats,
)
from .picker import done_or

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


@on_form(CallCheck, call_form)
def _call_check(table: Table, _: CallCheck, answers: Answers) -> None:
    mode = chosen_mode(answers)
    approach = Approach(answers.text("stat"), modifier=answers.number("modifier") or 0, mode=mode)
    calls.call_check(table, chosen_characters(answers), approach, answers.text("reason"))


@on(WithdrawCalls)
async def withdraw_calls(ctx: Context, _: WithdrawCalls) -> None:
    await ctx.play(calls.withdraw_calls, then=gm_panel(ctx))


@on(OpenCall)
async def open_call(ctx: Context, control: OpenCall) -> None:
    await ctx.show(lambda table: call_card(table, control.prompt))


@on(AnswerCall)
async def answer_call(ctx: Context, control: AnswerCall) -> None:
    then = done_or(ctx, lambda table: call_card(table, control.prompt))
    await ctx.play(lambda table: answer(table, control.prompt, control.choice), then=then)


@on(AnswerGroupCall)
async def answer_group_call(ctx: Context, control: AnswerGroupCall) -> None:
    call = await ctx.look(lambda table: own_call(table, control.group))
    if call is None:
        await ctx.show(lambda table: group_card(table, control.group))
    elif control.choosing:
        await ctx.show(lambda table: call_card(table, call.id))
    else:
        await ctx.play(lambda table: answer(table, call.id, PLAIN))


@on(NamePrice)
async def price(ctx: Context, control: NamePrice) -> None:
    await by_form(
        ctx,
        lambda table: price_form(table, control),
        lambda table: name_price(table, control.prompt, ctx.answers.text("price")),
    )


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


@on(FaceFault)
async def fault_by_button(ctx: Context, control: FaceFault) -> None:
    who, _, name = (control.chosen or ctx.values[0]).partition(":")
    character, approach = int(who), Approach(control.stat, modifier=control.modifier, mode=control.mode)

    def back(table: Table) -> Card:
        return (gm_panel(ctx) if table.actor.is_gm else sheet_of(ctx, character))(table)

    move = once(control, control.drawn, character, lambda table: face_fault(table, character, name, approach))
    await ctx.play(move, then=back)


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
    await require_odds_allowed(ctx, public=public)
    await ctx.show_about(character, lambda table, who: roll_odds_card(table, who, approach, others), public=public)
