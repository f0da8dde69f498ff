"""The ways into the journal, for any card to offer."""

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


class DeletePage(Control):
    """Asks whether to delete a page or, once `sure`, deletes it."""

    CODE = "page.delete"

    page: int
    sure: bool = False


class PreviewReveal(Control):
    """Shows a GM what revealing a page would post, with the button that does."""

    CODE = "page.preview"

    page: int
