"""/privacy."""

from ....ui.blocks import Card, Colour, File
from ....ui.control import Control
from ....ui.markdown import heading, small
from .parts import confirm


class DeleteMyData(Control):
    CODE = "privacy.delete"
    ANYWHERE = True


def my_data_card(file: File) -> Card:
    return Card(
        "Your characters, macros and actions, from every server that this bot keeps.",
        file,
        small("A roll that was secret from you stays secret. /privacy delete erases your data."),
    )


def delete_my_data_card() -> Card:
    return Card(
        Colour.FAILURE,
        heading("Delete your data in every server?"),
        "Your characters and macros go. Your id, your name and what you typed leave the logs; the dice stay.",
        "You stop being a GM. Where you are the only one, whoever next starts a scene becomes GM and sees your "
        "secrets, so use /campaign gm or /campaign delete there first.",
        small("It cannot be undone. /privacy export gives you a copy first. Messages already in Discord stay there."),
        confirm("Delete my data", DeleteMyData()),
    )
