"""The cards of /privacy."""

from ....ui.blocks import Blocks, Card, Colour, Divider
from ....ui.control import Control
from ....ui.markdown import bold, heading, small
from .parts import confirm


class DeleteMyData(Control):
    """The button that confirms /privacy delete."""

    CODE = "privacy.delete"
    ANYWHERE = True


def my_data_card(file: Blocks) -> Card:
    return Card(
        "Your characters, pages, pictures, macros and actions, from every server that this bot keeps.",
        file,
        small("A roll that was secret from you stays secret. /privacy delete erases your data."),
    )


def delete_my_data_card() -> Card:
    return Card(
        Colour.FAILURE,
        heading("Delete your data in every server?"),
        "Your characters, pages, pictures and macros go. Your id, your name and what you typed are blanked, also on "
        "cards and where others' actions quote them. The dice stay.",
        Divider(),
        bold("What you wrote as a GM goes too."),
        "Your packs, shared macros and pictures are deleted. The campaign, its scenes, NPCs and pages keep their "
        "numbers and lose your words. To leave those to the table, hand over a /campaign export first.",
        "You stop being a GM. Where you are the only one, whoever next starts a scene becomes GM and sees your "
        "secrets, so use /campaign gm or /campaign delete there first.",
        Divider(),
        small("It cannot be undone. /privacy export gives you a copy first. Messages already in Discord stay there."),
        confirm("Delete my data", DeleteMyData()),
    )
