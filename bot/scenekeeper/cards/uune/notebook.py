"""The GM's notebook, and the city worksheet in it."""

from scenekeeper_rules.core.events import EventRef
from scenekeeper_rules.core.questions import Option, Step, Write
from scenekeeper_rules.core.refusal import OutOfDate
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.prep import city_steps
from scenekeeper_rules.uune.prep.city import City, District
from scenekeeper_rules.uune.prep.ideas import Idea
from scenekeeper_rules.uune.prep.kept import NOUNS, USE_NOTEBOOK, Filed, Kept, notebook, recall

from ..blocks import Blocks, Button, Card, Colour, Divider, Form, Lines, Row, Section, Select
from ..markdown import dotted, heading, join, md, small
from ..paging import panel, picker
from ..replies import shows
from . import prep_buttons as buttons
from .findings import fact_lines
from .tables import back_to_tables

_NOTES_HINT = "Never shared with the players"


def notebook_card(table: Table, control: buttons.OpenNotebook) -> Card:
    pages = notebook(table, control.topic, control.words)
    options = [Option(str(kept.id), kept.name, _gist(kept)) for kept in pages]
    narrowed = NOUNS[control.topic] if control.topic else control.words and f"“{control.words}”"
    return Card(
        Colour.SECRET,
        heading(dotted("Notebook", narrowed)),
        small(f"{len(pages):,} kept" if pages else "Nothing here. Add below, or roll an NPC and press Keep."),
        picker("Open a page", buttons.OpenKept(), options, control.page, lambda to: control.but(page=to)),
        Row(Button("New thematic rule", buttons.WriteTheme()), Button("New city", buttons.FoundCity())),
        Row(
            Button("Search", buttons.SearchNotebook()),
            Button("Show all", buttons.OpenNotebook()) if narrowed else None,
            back_to_tables(),
        ),
    )


def kept_card(table: Table, which: int | str, page: int = 0) -> Card:
    kept = recall(table, Kept, which)
    known = kept.overview() if isinstance(kept, City) else kept.known()
    edit = buttons.WriteTheme(kept=kept.id) if kept.topic == "theme" else buttons.ReviseKept(kept=kept.id)
    lines = fact_lines((*known, *kept.secrets()))
    return Card(
        Colour.SECRET,
        heading(kept.name),
        small(f"Kept {NOUNS[kept.topic]}"),
        panel(lines, page, lambda to: buttons.OpenKept(kept=kept.id, page=to)),
        _worksheet(kept) if isinstance(kept, City) else None,
        Row(
            Button("Share", buttons.ShareKept(kept=kept.id)),
            Button("Edit", edit),
            Button("Forget", buttons.ForgetKept(kept=kept.id), "danger"),
            Button("Notebook", buttons.OpenNotebook()),
        ),
    )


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
        Row(Button("Back", buttons.OpenKept(kept=city.id))),
    )


def step_form(table: Table, control: buttons.FillCity) -> Form:
    step = city_steps.step_of(recall(table, City, control.city), control.step)
    return Form(step.summary, control, step.questions)


def keeping_form(table: Table, ref: EventRef) -> Form:
    return Form("Keep it", buttons.KeepIdea(finding=ref), _name_and_notes(table.event(Idea, ref).title, ""))


def revising_form(table: Table, control: buttons.ReviseKept) -> Form:
    kept = recall(table, Kept, control.kept)
    return Form(kept.name, control, _name_and_notes(kept.name, kept.notes))


def theme_form(table: Table, kept_id: int = 0, title: str = "", description: str = "") -> Form:
    table.require_gm(USE_NOTEBOOK)
    if kept_id:
        theme = recall(table, Kept, kept_id)
        title, description = theme.name, theme.facts[0].text
    questions = [
        Write("title", "An evocative title", default=title, example="Drowned Streets"),
        Write("description", "What it means", default=description, lines=True),
    ]
    return Form("Thematic rule", buttons.WriteTheme(kept=kept_id), questions)


@shows(Filed)
def _filed(_: Filed) -> Blocks:
    """The page itself is shown instead."""
    return None


def _name_and_notes(name: str, notes: str) -> list[Write]:
    return [
        Write("name", "Name", default=name),
        Write("notes", "Notes", _NOTES_HINT, notes, required=False, lines=True),
    ]


def _gist(kept: Kept) -> str:
    return " · ".join((NOUNS[kept.topic], *(fact.text for fact in kept.known()[:2])))


def _worksheet(city: City) -> Blocks:
    districts = [Option(str(place), d.name, _progress(city, d)) for place, d in enumerate(city.districts)]
    return [
        Divider(),
        [_step(city, step) for step in city_steps.steps(city)],
        Select("Open a district", buttons.OpenDistrict(city=city.id), districts),
    ]


def _progress(city: City, district: District) -> str:
    left = [step.title.lower() for step in city_steps.district_steps(city, district) if not step.done]
    return f"Still to write: {', '.join(left)}" if left else "Done"


def _step(city: City, step: Step, district: int | None = None) -> Section:
    title = md("✅ **{}** · done" if step.done else "⬜ **{}**", step.title)
    fill = buttons.FillCity(city=city.id, step=step.key, district=district, guard=city.stamp)
    return Section(join("\n", [title, small(step.summary)]), Button("Change" if step.done else "Fill in", fill))
