"""Asking for the faces of dice thrown at the table."""

from collections.abc import Mapping, Sequence

from scenekeeper_rules.core.questions import TextField

from .blocks import Button, Card, Colour, Form, Row
from .control import Control

Entered = Mapping[str, Sequence[str]]


class Throw(Control):
    """Plays a control again, once its player has said what their dice show."""

    CODE = "throw"
    POSITIONAL = ("pressed", "values", "answers")

    pressed: str
    values: tuple[str, ...]
    answers: dict[str, tuple[str, ...]]


class AskFaces(Throw):
    CODE = "faces"

    first: str


def faces_form(pressed: str, values: Sequence[str], answers: Entered, first: str) -> Form:
    faces = TextField("faces", "Faces, in order", first, "", "6 3, or nothing for the bot to roll", required=False)
    return Form("Your dice", Throw(pressed=pressed, values=values, answers=answers), [faces])


def faces_card(pressed: str, values: Sequence[str], answers: Entered, first: str) -> Card:
    """The card that asks for faces after a form, since another form may not follow that."""
    throw = Throw(pressed=pressed, values=values, answers=answers)
    ask = AskFaces(pressed=pressed, values=values, answers=answers, first=first)
    return Card(
        Colour.WAITING,
        f"That takes dice. {first}",
        Row(Button("Type the faces", ask, "primary"), Button("Roll for me", throw)),
    )
