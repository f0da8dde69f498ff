"""Reaching the GM's tables by button, and the forms that they ask."""

from collections.abc import Sequence
from dataclasses import replace

from scenekeeper_rules.core.party import active, roster
from scenekeeper_rules.core.questions import Option, Pick, Question, Write
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.scene import Scene, open_scenes
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.between.calendar import Calendar
from scenekeeper_rules.uune.prep.lookups import USE_TABLES
from scenekeeper_rules.uune.sheet import Hero
from scenekeeper_rules.uune.tables import scales, worksheets
from scenekeeper_rules.uune.tables.components import KINDS

from ..blocks import Button, Card, Form, Row, Select
from ..gm import back_to_gm, gm_heading
from ..markdown import small
from ..paging import OPTIONS
from . import prep_buttons as buttons

_KIND_LABELS = {"standard": "Any goal"}


def tables_card(table: Table) -> Card:
    table.require_gm(USE_TABLES)
    return Card(
        gm_heading("Tables"),
        small(f"Results stay private until you share them. It is {table.single(Calendar).date}."),
        Row(
            Button("Difficulty", buttons.WorkOut()),
            Button("Price", buttons.LookUpPrice()),
            Button("Shop", buttons.AskStore()),
        ),
        Row(
            Button("NPC", buttons.RollIdea(topic="npc")),
            Button("Quest", buttons.RollIdea(topic="quest")),
            Button("Villain", buttons.RollIdea(topic="villain")),
        ),
        Row(Button("Travel", buttons.Travel()), Button("Component", buttons.FindComponent())),
        Row(Button("Notebook", buttons.OpenNotebook()), back_to_gm()),
        small("The notebook has your cities, thematic rules and whatever you keep."),
    )


def back_to_tables() -> Button:
    return Button("Back", buttons.OpenTables())


def worksheet(table: Table, kind: str) -> Form:
    table.require_gm(USE_TABLES)
    return Form("Work out a difficulty", buttons.WorkOut(kind=kind), worksheets.questions(table.catalogue, kind))


def kinds_card(table: Table) -> Card:
    table.require_gm(USE_TABLES)
    kinds = (Button(_KIND_LABELS.get(k, k.capitalize()), buttons.WorkOut(kind=k)) for k in worksheets.WORKED_KINDS)
    return Card(gm_heading("Difficulty"), "What kind of scene is it for?", Row(*kinds, back_to_tables()))


def price_form(table: Table) -> Form:
    table.require_gm(USE_TABLES)
    return Form("Price", buttons.LookUpPrice(), worksheets.PRICE_QUESTIONS)


def travel_card(table: Table) -> Card:
    table.require_gm(USE_TABLES)
    distances = scales.options(table.catalogue, scales.TRAVEL_EVENTS)
    choose = Select("How far? (number of events)", buttons.Travel(), distances)
    return Card(gm_heading("Travel events"), choose, Row(back_to_tables()))


def component_form(table: Table) -> Form:
    table.require_gm(USE_TABLES)
    questions: list[Question] = [
        Pick("type", "Type", [Option(kind, kind.capitalize()) for kind in KINDS], "Rolled if left empty", least=0),
        Write("source", "What is it from?", example="Wolf", required=False),
    ]
    return Form("Component", buttons.FindComponent(), questions)


def handing_form(table: Table, control: buttons.HandComponent) -> Form:
    table.require_gm("hand out a component")
    return Form("Give the component", control, [whom(table, "To", roster(table, Hero))])


def scene_form(table: Table, control: buttons.PlayAsScene) -> Form:
    table.require_gm("start a scene")
    questions: list[Question] = [Write("goal", "Goal"), *table.game.scene_questions]
    title = "Cut-away" if open_scenes(table, Scene) else "New scene"
    return Form(title, control, filled(questions, kind=control.kind, difficulty=control.difficulty))


def whom(table: Table, label: str, heroes: Sequence[Hero]) -> Question:
    """Asks for a character's name, under the key "character"."""
    if not heroes:
        raise Refusal("Nobody has a character here yet. Make one with /character create.")
    own = active(table, Hero)
    names = [Option(hero.name, chosen=bool(own and hero.id == own.id)) for hero in heroes]
    return Pick("character", label, names) if len(names) <= OPTIONS else Write("character", label)


def filled(questions: Sequence[Question], **known: object) -> list[Question]:
    """The questions, with these answers already given."""

    def fill(question: Question, answer: str) -> Question:
        if isinstance(question, Write):
            return replace(question, default=answer)
        return replace(
            question, options=[replace(option, chosen=option.value == answer) for option in question.options]
        )

    return [q if known.get(q.key) is None else fill(q, str(known[q.key])) for q in questions]
