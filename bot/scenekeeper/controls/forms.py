"""A form that is refused keeps what was entered in it."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace

from scenekeeper_rules.core.questions import Answers, Question, Write
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Move, Table

from ..cards.blocks import Blocks, Button, Colour, Form, Row
from ..cards.buttons import Reopen
from ..cards.control import Packer
from ..cards.replies import shows
from ..respond.context import Ask, Context, View


class Mendable(Refusal):
    def __init__(self, refusal: Refusal, again: Reopen) -> None:
        super().__init__(str(refusal))
        self.again = again


@shows(Mendable)
def _mendable(refusal: Mendable) -> Blocks:
    return [Colour.FAILURE, str(refusal), Row(Button("Try again", refusal.again, "primary"))]


@asynccontextmanager
async def keeping_answers(ctx: Context, ask: Ask) -> AsyncIterator[None]:
    """Gives a plain refusal a button that opens the submitted form again, as it was filled in."""
    try:
        yield
    except Refusal as refusal:
        if type(refusal) is not Refusal or not ctx.submitted or not (form := await ctx.look(ask)):
            raise
        custom_id = Packer(ctx.responder.campaign).pack(form.control)
        questions = tuple(_filled(question, ctx.answers) for question in form.questions)
        raise Mendable(refusal, Reopen(title=form.title, custom_id=custom_id, questions=questions)) from refusal


async def by_form(ctx: Context, ask: Callable[[Table], Form], move: Move, then: View | None = None) -> None:
    """Opens a form, and plays the move when it comes back."""
    if not ctx.submitted:
        await ctx.show(ask)
        return
    async with keeping_answers(ctx, ask):
        await ctx.play(move, then=then)


def _filled(question: Question, answers: Answers) -> Question:
    if isinstance(question, Write):
        return replace(question, default=answers.text(question.key))
    picked = answers.picks(question.key)
    return replace(question, options=[replace(option, chosen=option.value in picked) for option in question.options])
