"""Answering in private."""

from scenekeeper_rules.uune.powers import insight, telepathy

from ...cards.uune import minds
from ...cards.uune.prep_buttons import AnswerInsight, ReplyInMind
from ...respond.context import Context
from ...respond.router import on
from ..forms import by_form


@on(AnswerInsight)
async def answer_insight(ctx: Context, control: AnswerInsight) -> None:
    await by_form(
        ctx,
        lambda table: minds.insight_form(table, control),
        lambda table: insight.answer_in_words(table, control.prompt, ctx.answers.text("text")),
    )


@on(ReplyInMind)
async def reply_in_mind(ctx: Context, control: ReplyInMind) -> None:
    await by_form(
        ctx,
        lambda table: minds.reply_form(table, control),
        lambda table: telepathy.reply(table, control.whisper, ctx.answers.text("text")),
    )
