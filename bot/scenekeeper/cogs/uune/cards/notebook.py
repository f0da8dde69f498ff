"""The GM's notebook, and what its pages add to the journal's card."""

from scenekeeper_rules.core.events import EventRef
from scenekeeper_rules.core.questions import Option, TextField
from scenekeeper_rules.core.refusal import OutOfDate
from scenekeeper_rules.core.table import Step, Table
from scenekeeper_rules.uune.gm import city_steps
from scenekeeper_rules.uune.gm.city import City, District
from scenekeeper_rules.uune.gm.ideas import Idea
from scenekeeper_rules.uune.gm.notebook import NOUNS, USE_NOTEBOOK, Kept, notebook, recall

from ....ui.blocks import Blocks, Button, Card, Colour, Divider, Form, Lines, Row, Section, Select
from ....ui.control import Control
from ....ui.markdown import dotted, heading, join, md, small
from ....ui.paging import picker
from ...journal.cards.controls import OpenPage
from ...journal.cards.page import own_blocks, page_card, undo_prep
from .buttons import OpenNotebook
from .findings import KeepIdea, fact_lines
from .tables import back_to_tables

_NOTES_HINT = "Never shared with the players"


class SearchNotebook(Control):
    CODE = "uune.notebook.search"


class OpenKept(Control):
    """Opens a page. Like the next three, it is only on the cards that 0.1.0 posted."""

    CODE = "uune.kept"

    kept: int = 0
    page: int = 0


class ShareKept(Control):
    CODE = "uune.kept.share"

    kept: int
    # The last action when it was drawn, so that a double click acts once.
    drawn: int = 0


class ReviseKept(Control):
    CODE = "uune.kept.revise"

    kept: int


class ForgetKept(Control):
    CODE = "uune.kept.forget"

    kept: int


class WriteTheme(Control):
    CODE = "uune.theme"

    kept: int = 0


class FoundCity(Control):
    CODE = "uune.city"


class OpenDistrict(Control):
    """Opens a city's district. The chosen value is the district's position."""

    CODE = "uune.city.district"

    city: int


class FillCity(Control):
    """Opens and answers one step of a city's worksheet."""

    CODE = "uune.city.fill"

    city: int
    step: str
    # The district whose page to go back to.
    district: int | None = None
    # On a form, the step's fingerprint when it was opened.
    seen: str = ""


def notebook_card(table: Table, control: OpenNotebook) -> Card:
    pages = notebook(table, control.topic, control.words)
    options = [Option(str(kept.id), kept.name, _gist(kept)) for kept in pages]
    narrowed = NOUNS[control.topic] if control.topic else control.words and f"“{control.words}”"
    return Card(
        Colour.SECRET,
        heading(dotted("Notebook", narrowed)),
        small(f"{len(pages):,} kept" if pages else "Nothing here. Add below, or roll an NPC and press Keep."),
        picker("Open a page", OpenPage(), options, control.page, lambda to: control.but(page=to)),
        Row(Button("New thematic rule", WriteTheme()), Button("New city", FoundCity())),
        Row(
            Button("Search", SearchNotebook()),
            Button("Show all", OpenNotebook()) if narrowed else None,
            back_to_tables(),
        ),
        undo_prep(table),
    )


def kept_card(table: Table, which: int | str, page: int = 0) -> Card:
    return page_card(table, recall(table, Kept, which).id, page)


@own_blocks.register
def _kept(page: Kept, table: Table) -> Blocks:
    if not table.actor.is_gm:
        return None
    return [_worksheet(page) if isinstance(page, City) else None, Row(Button("Notebook", OpenNotebook()))]


def district_card(table: Table, city_id: int, position: int) -> Card:
    city = recall(table, City, city_id)
    if position >= len(city.districts):
        raise OutOfDate("That district is gone. Open the city again with /gm city.")
    district = city.districts[position]
    return Card(
        Colour.SECRET,
        heading(dotted(city.name, district.name)),
        Lines(fact_lines(district.facts())),
        Divider(),
        [_step(city, step, position) for step in city_steps.district_steps(city, district)],
        Row(Button("Back", OpenPage(page=city.id))),
    )


def step_form(table: Table, control: FillCity) -> Form:
    step = city_steps.step_of(recall(table, City, control.city), control.step)
    return Form(step.summary, control.but(guard=None, seen=city_steps.fingerprint(step)), step.questions)


def keeping_form(table: Table, ref: EventRef) -> Form:
    return Form("Keep it", KeepIdea(finding=ref), _name_and_notes(table.event(Idea, ref).title, ""))


def revising_form(table: Table, control: ReviseKept) -> Form:
    kept = recall(table, Kept, control.kept)
    return Form(kept.name, control, _name_and_notes(kept.name, kept.secret))


def theme_form(table: Table, kept_id: int = 0, title: str = "", description: str = "") -> Form:
    table.require_gm(USE_NOTEBOOK)
    if kept_id:
        theme = recall(table, Kept, kept_id)
        title, description = theme.name, theme.text
    questions = [
        TextField("title", "An evocative title", default=title, example="Drowned Streets"),
        TextField("description", "What it means", default=description, lines=True),
    ]
    return Form("Thematic rule", WriteTheme(kept=kept_id), questions)


def _name_and_notes(name: str, notes: str) -> list[TextField]:
    return [
        TextField("name", "Name", default=name),
        TextField("notes", "Secret", _NOTES_HINT, notes, required=False, lines=True),
    ]


def _gist(kept: Kept) -> str:
    return " · ".join((NOUNS[kept.topic], *(fact.text for fact in kept.known()[:2])))


def _worksheet(city: City) -> Blocks:
    districts = [Option(str(place), d.name, _progress(city, d)) for place, d in enumerate(city.districts)]
    return [
        [_step(city, step) for step in city_steps.steps(city)],
        Select("Open a district", OpenDistrict(city=city.id), districts),
    ]


def _progress(city: City, district: District) -> str:
    left = [step.title.lower() for step in city_steps.district_steps(city, district) if not step.done]
    return f"Still to write: {', '.join(left)}" if left else "Done"


def _step(city: City, step: Step, district: int | None = None) -> Section:
    title = md("✅ **{}** · done" if step.done else "⬜ **{}**", step.title)
    fill = FillCity(city=city.id, step=step.key, district=district)
    return Section(join("\n", [title, small(step.summary)]), Button("Change" if step.done else "Fill in", fill))
