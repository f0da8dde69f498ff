"""The panel on which a page's traits are added, changed and removed."""

from scenekeeper_rules.core.questions import Option, Question, SelectField, TextField
from scenekeeper_rules.core.refusal import OutOfDate
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.journal.pages import Trait
from scenekeeper_rules.journal.writing import own_page

from ....ui.blocks import Button, Card, Colour, Form, Row, Section, Select
from ....ui.control import Control
from ....ui.markdown import dotted, heading, shorten, small
from ....ui.paging import page_of, pager
from .controls import OpenPage, OpenTraits
from .page import trait_lines

_PER_PART = 8
_SHOWN = 120


class WriteTrait(Control):
    """Opens and answers the form of the trait at this position, or of a new one."""

    CODE = "page.trait"

    page: int
    position: int | None = None
    part: int = 0


class RemoveTraits(Control):
    """The chosen values are the traits' positions."""

    CODE = "page.trait.remove"

    page: int
    part: int = 0


def traits_card(table: Table, page_id: int, part: int = 0) -> Card:
    page = own_page(table, page_id)
    shown = page_of(list(enumerate(page.traits)), part, _PER_PART)
    write = WriteTrait(page=page.id, part=shown.number, guard=page.stamp)
    options = [Option(str(at), t.label or t.text, t.text if t.label else "") for at, t in shown.things]
    remove = RemoveTraits(page=page.id, part=shown.number, guard=page.stamp)
    return Card(
        Colour.SCENE if page.revealed else Colour.SECRET,
        heading(dotted(shorten(page.name, 80), "Traits")),
        None if page.traits else small("A trait is one labelled line, such as a look, a want or a quirk."),
        [Section(_line(trait), Button("Edit", write.but(position=at))) for at, trait in shown.things],
        Select("Remove traits", remove, options, most=len(options)),
        pager(shown.number, shown.pages, lambda to: OpenTraits(page=page.id, part=to)),
        Row(
            Button("Add a trait", write.but(part=len(page.traits) // _PER_PART), "primary"),
            Button("Back", OpenPage(page=page.id)),
        ),
    )


def trait_form(table: Table, control: WriteTrait) -> Form:
    page = own_page(table, control.page)
    if control.position is not None and control.position >= len(page.traits):
        raise OutOfDate
    trait = Trait(text="") if control.position is None else page.traits[control.position]
    questions: list[Question] = [
        TextField("label", "Label", default=trait.label, example="Wants", required=False),
        TextField("text", "Trait", default=trait.text, example="Her brother's debts forgiven", lines=True),
    ]
    if table.actor.is_gm:
        readers = [
            Option("party", "Whoever can read the page", chosen=not trait.secret),
            Option("gms", "GMs only", chosen=trait.secret),
        ]
        questions.append(SelectField("readers", "Who sees it", readers))
    return Form("Trait", control, questions)


def _line(trait: Trait) -> str:
    return trait_lines([trait.but(text=shorten(trait.text, _SHOWN))])[0]
