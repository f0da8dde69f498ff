"""The journal's controls, which any card may offer."""

from scenekeeper_rules.core.events import EventRef
from scenekeeper_rules.journal.pages import PageKind

from ....ui.control import Control


class OpenJournal(Control):
    """Opens the journal, at one kind of page if it names one. On a select, the chosen value is the kind."""

    CODE = "journal"

    kind: PageKind | None = None
    page: int = 0


class OpenPage(Control):
    """Opens a page, at one part if it is long. On a select, the chosen value is the page's id."""

    CODE = "page"

    page: int = 0
    part: int = 0


class NewPage(Control):
    """Opens and answers the form that makes a page."""

    CODE = "page.new"

    kind: PageKind = "note"
    name: str = ""
    # True if the page is to be revealed, so that its preview follows the form.
    reveal: bool = False


class EditPage(Control):
    """Opens and answers the form that changes a page."""

    CODE = "page.edit"

    page: int
    # On a form, the page's fingerprint when it was opened.
    seen: str = ""


class DeletePage(Control):
    """Asks whether to delete a page or, once `sure`, deletes it."""

    CODE = "page.delete"

    page: int
    sure: bool = False


class PreviewReveal(Control):
    """Shows a GM what revealing a page would post, with the button that does."""

    CODE = "page.preview"

    page: int


class HidePage(Control):
    CODE = "page.hide"

    page: int


class RemovePicture(Control):
    CODE = "page.picture.remove"

    page: int


class OpenTraits(Control):
    CODE = "page.traits"

    page: int
    part: int = 0


class AskSearch(Control):
    """Opens and answers the form that asks what to search for."""

    CODE = "journal.search"


class TurnSearch(Control):
    """Shows one page of the pages that hold these words, and the log's lines that are older than `past`."""

    CODE = "journal.found"

    words: str
    page: int = 0
    past: EventRef | None = None
