"""The buttons that answer a prompt, read a secret, give the faces of dice or reopen a form."""

from dataclasses import replace

from sqlalchemy import Connection

from scenekeeper_rules.core.moves.answers import answer
from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.core.table import Table

from ...play.prose import standing_events
from ...respond.context import Context
from ...respond.router import on, press
from ...ui.audiences import ReadSecret, secret_card
from ...ui.blocks import Card
from ...ui.replies import Answer
from ...ui.retry import Reopen, Retry
from ...ui.throws import AskFaces, Throw, faces_form


@on(Answer)
async def answer_prompt(ctx: Context, control: Answer) -> None:
    await ctx.play(lambda table: answer(table, control.prompt, control.choice or ctx.values[0]))


@on(ReadSecret)
async def read_secret(ctx: Context, control: ReadSecret) -> None:
    def card(connection: Connection, table: Table) -> Card:
        return secret_card(table, control, standing_events(connection, table.campaign.id, control.action))

    await ctx.send(await ctx.read(card), apart=True)


@on(AskFaces)
async def ask_faces(ctx: Context, control: AskFaces) -> None:
    await ctx.send(faces_form(control.pressed, control.values, control.answers, control.first))


@on(Throw)
async def throw(ctx: Context, control: Throw) -> None:
    if ctx.refused:
        await ctx.send(faces_form(control.pressed, control.values, control.answers, "Type them again."))
        return
    ctx.request = replace(ctx.request, faces=ctx.answers.text("faces"))
    if control.answers and (card := ctx.interaction.message):
        # The card that follows a form stands for one action: its row greys out, and a double click is a repeat.
        ctx.responder.spends = ctx.control_id
        if not ctx.submitted:
            ctx.request = replace(ctx.request, interaction=card.id)
    await press(ctx, control.pressed, control.values, control.answers)


@on(Reopen)
async def reopen(ctx: Context, control: Reopen) -> None:
    await ctx.responder.open_form(control)


@on(Retry)
async def retry(ctx: Context, control: Retry) -> None:
    ctx.refused = Answers(control.answers)
    await press(ctx, control.pressed, (), {})
