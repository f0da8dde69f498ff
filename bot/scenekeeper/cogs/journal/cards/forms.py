"""The form that makes or changes a page."""

from collections.abc import Callable

from scenekeeper_rules.core.table import Table
from scenekeeper_rules.journal.pages import PageKind

from ....ui.blocks import Form

# Given the name that was typed, which may be empty.
NewForm = Callable[[Table, str], Form]
_OWN_FORMS: dict[PageKind, NewForm] = {}


def makes(kind: PageKind) -> Callable[[NewForm], NewForm]:
    """Declares the form that makes a new page of this kind, in place of the common one."""

    def register(form: NewForm) -> NewForm:
        _OWN_FORMS[kind] = form
        return form

    return register
