"""The card that hands over the campaign's book."""

from ....printing.book import BookFile
from ....ui.blocks import Button, Card, Colour, File, Row
from ....ui.control import Control
from ....ui.markdown import md, small


class MakeBook(Control):
    """Makes the whole campaign's book, for the user or as everyone in the channel may read it."""

    CODE = "recap.book"

    for_table: bool = False


def book_card(title: str, book: BookFile, *, secrets: bool, for_table: bool) -> Card:
    own = "It holds the GM's secrets, so mind who gets it." if secrets else "It holds only what you may see."
    return Card(
        Colour.SCENE,
        md("**{}**, as a book. Open it in a browser, to read or to print.", title),
        File("gm-book.html" if secrets else "book.html", book.html),
        small("It holds only what everyone in this channel may see." if for_table else own),
        small("Its pictures are scaled down, so that Discord takes the file.") if book.shrunk else None,
        Row(Button("Players' copy", MakeBook(for_table=True))) if secrets else None,
    )
