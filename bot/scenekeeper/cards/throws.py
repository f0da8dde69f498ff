"""Asking for the faces of dice thrown at the table."""

from collections.abc import Mapping, Sequence

from scenekeeper_rules.core.questions import Write

from .blocks import Button, Card, Colour, Form, Row
from .buttons import AskFaces, Throw

Entered = Mapping[str, Sequence[str]]


def faces_form(pressed: str, values: Sequence[str], answers: Entered, first: str) -> Form:
    faces = Write(
        "faces", "Faces, in order", f"{first} Leave this empty for the bot to roll.", "", "6 3", required=False
    )
    return Form("Your dice", Throw(pressed=pressed, values=values, answers=answers), [faces])


def faces_card(pressed: str, values: Sequence[str], answers: Entered, first: str) -> Card:
    """After a form, which another form may not follow."""
    throw = Throw(pressed=pressed, values=values, answers=answers)
    ask = AskFaces(pressed=pressed, values=values, answers=answers, first=first)
    return Card(
        Colour.WAITING,
        f"That takes dice. {first}",
        Row(Button("Type the faces", ask, "primary"), Button("Roll for me", throw)),
    )
