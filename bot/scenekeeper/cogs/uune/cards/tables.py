"""Reaching the GM's tables by button, and the forms that they ask."""

from collections.abc import Sequence
from dataclasses import replace

from scenekeeper_rules.core.events import EventRef
from scenekeeper_rules.core.party import active, roster
from scenekeeper_rules.core.questions import Option, Question, SelectField, TextField
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.scene import Scene, open_scenes
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.characters.sheet import Hero
from scenekeeper_rules.uune.gm.components import require_unclaimed
from scenekeeper_rules.uune.gm.ideas import IdeaTopic
from scenekeeper_rules.uune.gm.lookups import USE_TABLES
from scenekeeper_rules.uune.gm.tables import scales, worksheets
from scenekeeper_rules.uune.gm.tables.components import KINDS
from scenekeeper_rules.uune.resting.calendar import Calendar

from ....ui.blocks import Button, Card, Form, Row, Select
from ....ui.control import Control
from ....ui.markdown import small
from ....ui.paging import OPTIONS
from ...scenes.cards.gm import back_to_gm, gm_heading
from .buttons import AskStore, OpenNotebook

_KIND_LABELS = {"standard": "Any goal"}


class OpenTables(Control):
    CODE = "uune.tables"


class WorkOut(Control):
    """Opens the worksheet for a kind of scene or, without a kind, offers them."""

    CODE = "uune.work-out"

    kind: str = ""


class PlayAsScene(Control):
    """Starts a scene, or a cut-away if one is open, from a form that has these filled in."""

    CODE = "uune.play-as-scene"

    kind: str
    difficulty: int | None = None
    worked: EventRef | None = None


class LookUpPrice(Control):
    CODE = "uune.price"


class Travel(Control):
    """Rolls travel events. On a select, the chosen value is the distance."""

    CODE = "uune.travel"


class FindComponent(Control):
    CODE = "uune.component"


class HandComponent(Control):
    CODE = "uune.hand-component"

    finding: EventRef


class RollIdea(Control):
    CODE = "uune.idea"

    topic: IdeaTopic


def tables_card(table: Table) -> Card:
    table.require_gm(USE_TABLES)
    return Card(
        gm_heading("Tables"),
        small(f"Results stay private until you share them. It is {table.single(Calendar).date}."),
        Row(
            Button("Difficulty", WorkOut()),
            Button("Price", LookUpPrice()),
            Button("Shop", AskStore()),
        ),
        Row(
            Button("NPC", RollIdea(topic="npc")),
            Button("Quest", RollIdea(topic="quest")),
            Button("Villain", RollIdea(topic="villain")),
        ),
        Row(Button("Travel", Travel()), Button("Component", FindComponent())),
        Row(Button("Notebook", OpenNotebook()), back_to_gm()),
        small("The notebook has your cities, thematic rules and whatever you keep."),
    )


def back_to_tables() -> Button:
    return Button("Back", OpenTables())


def worksheet(table: Table, kind: str) -> Form:
    table.require_gm(USE_TABLES)
    return Form("Work out a difficulty", WorkOut(kind=kind), worksheets.questions(table.catalogue, kind))


def kinds_card(table: Table) -> Card:
    table.require_gm(USE_TABLES)
    kinds = (Button(_KIND_LABELS.get(k, k.capitalize()), WorkOut(kind=k)) for k in worksheets.WORKED_KINDS)
    return Card(gm_heading("Difficulty"), "What kind of scene is it for?", Row(*kinds, back_to_tables()))


def price_form(table: Table) -> Form:
    table.require_gm(USE_TABLES)
    return Form("Price", LookUpPrice(), worksheets.PRICE_QUESTIONS)


def travel_card(table: Table) -> Card:
    table.require_gm(USE_TABLES)
    distances = scales.options(table.catalogue, scales.TRAVEL_EVENTS)
    choose = Select("How far? (number of events)", Travel(), distances)
    return Card(gm_heading("Travel events"), choose, Row(back_to_tables()))


def component_form(table: Table) -> Form:
    table.require_gm(USE_TABLES)
    questions: list[Question] = [
        SelectField(
            "type", "Type", [Option(kind, kind.capitalize()) for kind in KINDS], "Rolled if left empty", least=0
        ),
        TextField("source", "What is it from?", example="Wolf", required=False),
    ]
    return Form("Component", FindComponent(), questions)


def handing_form(table: Table, control: HandComponent) -> Form:
    require_unclaimed(table, control.finding)
    return Form("Give the component", control, [whom(table, "To", roster(table, Hero))])


def scene_form(table: Table, control: PlayAsScene) -> Form:
    table.require_gm("start a scene")
    questions: list[Question] = [TextField("goal", "Goal"), *table.game.scene_questions]
    title = "Cut-away" if open_scenes(table, Scene) else "New scene"
    return Form(title, control, filled(questions, kind=control.kind, difficulty=control.difficulty))


def whom(table: Table, label: str, heroes: Sequence[Hero]) -> Question:
    """Asks for a character's name, under the key "character"."""
    if not heroes:
        raise Refusal("Nobody has a character here yet. Make one with /character create.")
    own = active(table, Hero)
    names = [Option(hero.name, chosen=bool(own and hero.id == own.id)) for hero in heroes]
    return SelectField("character", label, names) if len(names) <= OPTIONS else TextField("character", label)


def filled(questions: Sequence[Question], **known: object) -> list[Question]:
    """The questions, with these answers already given."""

    def fill(question: Question, answer: str) -> Question:
        if isinstance(question, TextField):
            return replace(question, default=answer)
        assert isinstance(question, SelectField)
        return replace(
            question, options=[replace(option, chosen=option.value == answer) for option in question.options]
        )

    return [q if known.get(q.key) is None else fill(q, str(known[q.key])) for q in questions]
