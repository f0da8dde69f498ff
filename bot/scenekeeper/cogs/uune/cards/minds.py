"""Private words: the GM's answer to an insight, and telepathy. Also a companion's way to its sheet."""

from scenekeeper_rules.core.events import EventRef
from scenekeeper_rules.core.moves.answers import open_prompt
from scenekeeper_rules.core.questions import TextField
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.features.built_in.companion import CompanionReady
from scenekeeper_rules.uune.features.built_in.insight import Insight
from scenekeeper_rules.uune.features.built_in.whispers import Whispered

from ....ui.blocks import Blocks, Button, Form, Row, Section
from ....ui.control import Control
from ....ui.markdown import bold, md, small
from ....ui.replies import Answer, shows, waiting_on
from ...characters.cards.sheet import OpenSheet


class AnswerInsight(Control):
    CODE = "uune.insight"

    prompt: int


class ReplyInMind(Control):
    """Answers a telepath's message."""

    CODE = "uune.mind-reply"

    whisper: EventRef


def insight_form(table: Table, control: AnswerInsight) -> Form:
    question = open_prompt(table, control.prompt).question
    return Form("A private answer", control, [TextField("text", "Your answer", question, lines=True)])


def reply_form(table: Table, control: ReplyInMind) -> Form:
    heard = table.event(Whispered, control.whisper)
    return Form(f"{heard.hearer} replies", control, [TextField("text", f"To {heard.speaker}", lines=True)])


@shows(Insight)
def _insight(insight: Insight) -> Blocks:
    ready = (Button(choice.label, Answer(prompt=insight.id, choice=choice.key)) for choice in insight.choices)
    write = Button("Write an answer", AnswerInsight(prompt=insight.id), "primary")
    return [bold(insight.question), waiting_on(insight), Row(write, *ready)]


@shows(Whispered)
def _whispered(whisper: Whispered) -> Blocks:
    return [
        md("**{}** to **{}**", whisper.speaker or "The GM", whisper.hearer),
        md("> {}", whisper.text),
        small(whisper.feature),
        Row(Button(f"Reply as {whisper.hearer}", ReplyInMind(whisper=whisper.ref))) if whisper.speaker else None,
    ]


@shows(CompanionReady)
def _companion(ready: CompanionReady) -> Blocks:
    return Section(ready.tell(), Button("Their sheet", OpenSheet(character=ready.character or 0)))
