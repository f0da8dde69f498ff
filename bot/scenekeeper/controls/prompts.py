"""Answering prompts, reading secrets and giving faces."""

from dataclasses import replace

from scenekeeper_rules.core.moves.answers import answer
from scenekeeper_rules.core.questions import Answers

from ..cards.audiences import secret_card
from ..cards.buttons import Answer, AskFaces, ReadSecret, Reopen, Retry, Throw
from ..cards.throws import faces_form
from ..respond.context import Context
from ..respond.router import on, press


@on(Answer)
async def answer_prompt(ctx: Context, control: Answer) -> None:
    await ctx.play(lambda table: answer(table, control.prompt, control.choice or ctx.values[0]))


@on(ReadSecret)
async def read_secret(ctx: Context, control: ReadSecret) -> None:
    await ctx.show(lambda table: secret_card(table, control), apart=True)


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
        ctx.responder.spends = ctx.interaction.custom_id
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
