"""Forms as Discord's modals, and what was entered in them as answers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import discord
from discord import ui

from scenekeeper_rules.core.pictures import FORMATS
from scenekeeper_rules.core.questions import Answers, FileField, Question, SelectField, TextField
from scenekeeper_rules.core.refusal import Refusal

from ..ui.blocks import Form
from ..ui.control import ControlPacker
from ..ui.markdown import shorten
from ..ui.paging import OPTIONS
from .components import select

_INPUTS = 5
_TYPED_AT_MOST = 4000
# Each part of a long list is named key|least|most|part, since no one of its selects can hold it to its count.
_PART = "|"


def modal(title: str, custom_id: str, questions: Sequence[Question], packer: ControlPacker) -> ui.Modal:
    inputs = [part for question in questions for part in _parts(question)]
    if not inputs:
        raise Refusal("There is nothing to choose from.")
    if len(inputs) > _INPUTS >= len(questions):
        raise Refusal("That has more choices than one of Discord's forms can hold. Use its slash command instead.")
    made = ui.Modal(title=shorten(title, 45), custom_id=packer.pack_opening(custom_id))
    for question in inputs:
        hint = shorten(_hint(question), 100) or None
        made.add_item(ui.Label(text=shorten(question.label, 45), description=hint, component=_input(question, packer)))
    made.stop()
    return made


def filled_in(form: Form, answers: Answers) -> Form:
    def filled(question: Question) -> Question:
        if isinstance(question, TextField):
            return replace(question, default=answers.text(question.key))
        if isinstance(question, FileField):
            again = "Attach it again: a form cannot keep a file."
            return replace(question, hint=again) if answers.text(question.key) else question
        picked = answers.picks(question.key)
        return replace(question, options=[replace(o, chosen=o.value in picked) for o in question.options])

    return replace(form, questions=[filled(question) for question in form.questions])


def answers_from(entered: Iterable[tuple[str, Sequence[str]]]) -> dict[str, list[str]]:
    """What was entered in each input, by question."""
    answers: dict[str, list[str]] = {}
    counts: dict[str, tuple[int, int]] = {}
    for name, values in entered:
        key, *limits = name.split(_PART)
        answers.setdefault(key, []).extend(values)
        if limits:
            counts[key] = int(limits[0]), int(limits[1])
    for key, (least, most) in counts.items():
        if not least <= len(answers[key]) <= most:
            wanted = most if least == most else f"from {least} to {most}"
            raise Refusal(f"You chose {len(answers[key])}, but those lists are one list, and it takes {wanted}.")
    return answers


def _parts(question: Question) -> Iterator[Question]:
    if not isinstance(question, SelectField) or 0 < len(question.options) <= OPTIONS:
        yield question
        return
    if not question.options and question.least:
        raise Refusal(f"There is nothing to choose from for “{question.label}”.")
    parts = -(-len(question.options) // OPTIONS)
    for part in range(parts):
        yield replace(
            question,
            key=_PART.join(map(str, (question.key, question.least, question.most, part))),
            label=f"{shorten(question.label, 32)} ({part + 1} of {parts})",
            options=question.options[part * OPTIONS :][:OPTIONS],
            least=0,
        )


def _hint(question: Question) -> str:
    return question.hint or (FORMATS if isinstance(question, FileField) and question.takes == "picture" else "")


def _input(question: Question, packer: ControlPacker) -> ui.Item[Any]:
    if isinstance(question, SelectField):
        return select(question.key, question.options, question.least, question.most, packer)
    if isinstance(question, FileField):
        return ui.FileUpload(custom_id=question.key, required=question.required, min_values=int(question.required))
    return ui.TextInput(
        custom_id=question.key,
        style=discord.TextStyle.paragraph if question.lines else discord.TextStyle.short,
        default=question.default[:_TYPED_AT_MOST] or None,
        placeholder=shorten(question.example, 100) or None,
        required=question.required,
    )
