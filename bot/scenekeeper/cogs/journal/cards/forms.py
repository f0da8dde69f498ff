"""The form that makes or changes a page."""

from collections.abc import Callable
from typing import cast

from scenekeeper_rules.core.pictures import FORMATS
from scenekeeper_rules.core.questions import Answers, FileField, Option, Question, SelectField, TextField
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.journal.editing import Parts, fingerprint
from scenekeeper_rules.journal.pages import GM_KINDS, PLURALS, Page, PageKind
from scenekeeper_rules.journal.writing import new_page, own_page

from ....ui.blocks import Form
from .controls import EditPage, NewPage

# Given the name that was typed, which may be empty.
NewForm = Callable[[Table, str], Form]
_OWN_FORMS: dict[PageKind, NewForm] = {}


def makes(kind: PageKind) -> Callable[[NewForm], NewForm]:
    """Declares the form that makes a new page of this kind, in place of the common one."""

    def register(form: NewForm) -> NewForm:
        _OWN_FORMS[kind] = form
        return form

    return register


def new_form(table: Table, control: NewPage) -> Form:
    blank = new_page(table, control.kind, control.name or "New page")
    if control.kind in _OWN_FORMS:
        return _OWN_FORMS[control.kind](table, control.name)
    return Form("New page", control.but(name=""), _questions(table, blank, control.name))


def edit_form(table: Table, page_id: int) -> Form:
    page = own_page(table, page_id)
    return Form(page.name, EditPage(page=page.id, seen=fingerprint(page)), _questions(table, page, page.name))


def parts_from(answers: Answers, picture: str) -> Parts:
    """What a page's form was answered with. A player's form has no secret, which then stays as it is."""
    secret = answers.text("secret") if "secret" in answers.given else None
    kind = cast(PageKind, answers.text("kind")) if answers.text("kind") in PLURALS else None
    return Parts(kind, answers.text("text"), secret, picture or None)


def _questions(table: Table, page: Page, name: str) -> list[Question]:
    is_gm, by_gm = table.actor.is_gm, page.owner is None
    kinds = [kind for kind in PLURALS if kind != "scene" and (by_gm or kind not in GM_KINDS)]
    options = [Option(kind, kind.capitalize(), chosen=kind == page.kind) for kind in kinds]
    readers = "The party can read this" if page.revealed else "The party reads this once you reveal it"
    questions = [
        TextField("name", "Name", default=name),
        SelectField("kind", "Kind", options) if page.kind in kinds else None,
        TextField("text", "Text", readers, page.text, required=False, lines=True),
        TextField("secret", "Secret", "For GMs only, always", page.secret, required=False, lines=True)
        if is_gm
        else None,
        FileField("picture", "Picture", "picture", "Replaces the one that it has" if page.picture else FORMATS),
    ]
    return [question for question in questions if question]
