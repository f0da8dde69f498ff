"""The printed sheet. It is drawn in a worker process, which alone imports fpdf."""

from dataclasses import dataclass

from scenekeeper_rules.core.layout import SheetView


@dataclass(frozen=True)
class Sheet:
    """All that is printed of one character."""

    name: str
    pronouns: str
    view: SheetView
    game: str
    credit: str


@dataclass(frozen=True)
class Printout:
    """A printed sheet, and what could not be put on it."""

    pdf: bytes
    # The characters that the font lacks, each printed as a box.
    unprintable: str
    # The entries that the page had no room for.
    left_off: int
    # The entries and other lines that the page had room for only the start of.
    shortened: int = 0


def print_sheet(sheet: Sheet) -> Printout:
    from .page import Page

    return Page(sheet).draw()
