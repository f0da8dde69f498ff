"""Putting a roll together, and making it."""

from collections.abc import Sequence
from functools import partial

from scenekeeper_rules.core.names import clean
from scenekeeper_rules.core.refusal import NearMiss
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.ubs import calls, contests, showdown

from ...cards.ubs import buttons
from ...cards.ubs.answers import both_readings
from ...cards.ubs.buttons import Draft
from ...cards.ubs.picker import NOTHING, approach_of, as_last_time, opponents_of, picker_card, stranger_form
from ...respond.context import Context, View, done
from ...respond.router import on
from ..scene import gm_panel


def done_or(ctx: Context, afresh: View) -> View:
    """For `then`: closes the card once its roll is made, and redraws it if it was out of date."""
    return lambda table: (done if ctx.responder.saved else afresh)(table)


def _changed(draft: Draft, change: str, values: Sequence[str]) -> Draft:
    match change:
        case "character":
            return draft._replace(character=int(values[0]), trait="")
        case "trait":
            return draft._replace(trait="" if values[0] == NOTHING else values[0])
        case "modifier":
            return draft._replace(modifier=int(values[0]))
        case "opponents":
            return draft._replace(opponents=tuple(map(int, values)), stranger="", score=None)
    return draft


@on(buttons.OpenRoll)
async def open_roll(ctx: Context, control: buttons.OpenRoll) -> None:
    draft, fresh = _changed(control.draft, control.change, ctx.values), control.change in ("", "character")
    await ctx.show(lambda table: picker_card(table, as_last_time(table, draft) if fresh else draft))


@on(buttons.NameStranger)
async def name_stranger(ctx: Context, control: buttons.NameStranger) -> None:
    if not ctx.submitted:
        await ctx.send(stranger_form(control.draft))
        return
    name, score = clean(ctx.answers.text("name")), ctx.answers.number("stat")
    await ctx.show(lambda table: picker_card(table, control.draft._replace(opponents=(), stranger=name, score=score)))


@on(buttons.Roll)
async def roll(ctx: Context, control: buttons.Roll) -> None:
    draft, approach = control.draft, approach_of(control.draft, control.stat)

    def move(table: Table) -> None:
        if draft.contest:
            contests.join(table, draft.contest, draft.character, approach)
        elif draft.kind == "check":
            calls.roll_check(table, draft.character, approach)
        else:
            attack = True if draft.kind == "attack" else None
            contests.versus(table, draft.character, approach, opponents_of(draft), attack=attack)

    await ctx.play(move, then=done_or(ctx, lambda table: picker_card(table, draft)))


async def challenge_or_ask(ctx: Context, asked: buttons.Challenge, then: View | None = None) -> None:
    try:
        await ctx.play(
            lambda table: contests.versus(table, asked.character, asked.approach, asked.opponents, attack=asked.attack),
            then=then,
        )
    except NearMiss as miss:
        await ctx.show(partial(both_readings, miss, ctx.resuming(asked)))


@on(buttons.Challenge)
async def challenge_as_meant(ctx: Context, control: buttons.Challenge) -> None:
    await challenge_or_ask(ctx, control, done)


@on(buttons.JoinContest)
async def join(ctx: Context, control: buttons.JoinContest) -> None:
    await ctx.show(lambda table: picker_card(table, Draft("contest", contest=control.contest)))


@on(buttons.RevealContest)
async def reveal(ctx: Context, control: buttons.RevealContest) -> None:
    await ctx.play(lambda table: contests.reveal(table, control.contest), then=ctx.if_private(gm_panel(ctx)))


@on(buttons.CancelContest)
async def cancel(ctx: Context, control: buttons.CancelContest) -> None:
    await ctx.play(lambda table: contests.cancel(table, control.contest), then=ctx.if_private(gm_panel(ctx)))


@on(buttons.LandHit)
async def land_hit(ctx: Context, control: buttons.LandHit) -> None:
    await ctx.play(lambda table: showdown.land_hit(table, control.contest, control.target))
