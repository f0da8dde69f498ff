"""Putting a roll together on its private card, and making it."""

from collections.abc import Sequence

from scenekeeper_rules.core.names import clean
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.ubs.contests import committing
from scenekeeper_rules.ubs.rolls import calls

from ....respond.context import Context, View, done
from ....respond.once import once
from ....respond.router import on
from ..cards.buttons import Draft, OpenMore, OpenRoll
from ..cards.picker import (
    NameStranger,
    Roll,
    approach_of,
    as_last_time,
    opponents_of,
    picker_card,
    stranger_form,
)
from ..cards.scene import more_card


def done_or(ctx: Context, afresh: View) -> View:
    """For `then`: closes the card once its roll is made, and redraws it if it was out of date."""
    return lambda table: (done if ctx.responder.saved else afresh)(table)


def _changed(draft: Draft, change: str, values: Sequence[str]) -> Draft:
    match change:
        case "character":
            return draft._replace(character=int(values[0]), trait="")
        case "trait":
            return draft._replace(trait=values[0])
        case "modifier":
            return draft._replace(modifier=int(values[0]))
        case "opponents":
            return draft._replace(opponents=tuple(map(int, values)), stranger="", score=None)
    return draft


@on(OpenMore)
async def open_more(ctx: Context, _: OpenMore) -> None:
    await ctx.show(more_card)


@on(OpenRoll)
async def open_roll(ctx: Context, control: OpenRoll) -> None:
    draft, fresh = _changed(control.draft, control.change, ctx.values), control.change in ("", "character")
    await ctx.show(lambda table: picker_card(table, as_last_time(table, draft) if fresh else draft))


@on(NameStranger)
async def name_stranger(ctx: Context, control: NameStranger) -> None:
    if not ctx.submitted:
        await ctx.send(stranger_form(control.draft))
        return
    name, score = clean(ctx.answers.text("name")), ctx.answers.number("stat")
    await ctx.show(lambda table: picker_card(table, control.draft._replace(opponents=(), stranger=name, score=score)))


@on(Roll)
async def roll(ctx: Context, control: Roll) -> None:
    draft, approach = control.draft, approach_of(control.draft, control.stat)

    def move(table: Table) -> None:
        if draft.contest:
            committing.join(table, draft.contest, draft.character, approach)
        elif draft.kind == "check":
            calls.roll_check(table, draft.character, approach)
        else:
            attack = True if draft.kind == "attack" else None
            committing.versus(table, draft.character, approach, opponents_of(draft), attack=attack)

    await ctx.play(
        once(control, control.drawn, draft.character, move), then=done_or(ctx, lambda table: picker_card(table, draft))
    )
