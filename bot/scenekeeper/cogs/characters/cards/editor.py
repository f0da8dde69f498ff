"""Editing a sheet without typing a command."""

import hashlib

from scenekeeper_rules.core import fields
from scenekeeper_rules.core.character import Character, Entry
from scenekeeper_rules.core.duration import Duration, of_rounds
from scenekeeper_rules.core.names import counted
from scenekeeper_rules.core.party import acting, roster
from scenekeeper_rules.core.questions import Answers, FileField, Option, Question, SelectField, TextField
from scenekeeper_rules.core.refusal import OutOfDate, Refusal
from scenekeeper_rules.core.table import Table

from ....ui.blocks import Button, Card, Colour, Form, Row
from ....ui.control import Control
from ....ui.markdown import heading, small
from ....ui.paging import OPTIONS, picker
from .orders import Orders
from .sheet import EditSheet, OpenSheet

_SCENE = "scene"
_ROUNDS = range(1, 11)


class AddEntry(Control):
    CODE = "sheet.add"

    character: int


class RemoveEntry(Control):
    """Takes a level off the entry that is chosen in a select."""

    CODE = "sheet.remove"

    character: int


class SetField(Control):
    CODE = "sheet.set"

    character: int


class EditDetails(Control):
    CODE = "sheet.details"

    character: int


class ToggleAway(Control):
    CODE = "sheet.away"

    character: int
    # Whether they are to be away.
    to: bool | None = None


class Give(Control):
    CODE = "sheet.give"

    character: int


def editor_card(table: Table, character_id: int, page: int = 0) -> Card:
    character = acting(table, Character, character_id)
    entries = [Option(_mark(entry), entry.label, entry.kind) for entry in character.entries]
    remove = RemoveEntry(character=character.id)
    return Card(
        Colour.SHEET,
        heading(f"Edit {character.name}"),
        small(table.game.describe(table, character).glance),
        Row(
            Button("Add", AddEntry(character=character.id)) if table.game.entry_kinds else None,
            Button("Set a field", SetField(character=character.id)) if table.game.fields else None,
            Button("Name and look", EditDetails(character=character.id)),
            Button("Give", Give(character=character.id)) if _gifts(table, character) else None,
        ),
        picker("Remove an entry", remove, entries, page, lambda to: EditSheet(character=character.id, page=to)),
        Row(
            Button(
                "Come back" if character.away else "Go away", ToggleAway(character=character.id, to=not character.away)
            ),
            Button("Standing orders", Orders(character=character.id)) if table.game.standing_orders else None,
            Button("Back", OpenSheet(character=character.id)),
        ),
    )


def chosen_entry(character: Character, value: str) -> Entry:
    """The entry that an option of `RemoveEntry` stands for, if it is still at the level that was shown."""
    # The selects that 0.1.0 posted give a position, and guard the whole sheet.
    found = (entry for place, entry in enumerate(character.entries) if value in (_mark(entry), str(place)))
    if (entry := next(found, None)) is None:
        raise OutOfDate
    return entry


def _mark(entry: Entry) -> str:
    return hashlib.blake2b(repr((entry.key, entry.level)).encode(), digest_size=8).hexdigest()


def add_form(table: Table, control: AddEntry) -> Form:
    character = acting(table, Character, control.character)
    kinds = [Option(kind.name, hint=kind.detail and f"Detail: {kind.detail}") for kind in table.game.entry_kinds]
    questions = (
        SelectField("kind", "Kind", kinds),
        TextField("name", "Name"),
        TextField("detail", "Detail", required=False),
        duration_question(table),
    )
    return Form(f"Add to {character.name}", control, questions)


def duration_question(table: Table) -> SelectField:
    """Asks how long an entry lasts, for `chosen_duration`. Unanswered, it stays until it is removed."""
    rounds = [Option(str(count), counted(count, "round")) for count in _ROUNDS if table.game.has_rounds]
    return SelectField("lasts", "Ends by itself after", [Option(_SCENE, "The scene"), *rounds], least=0)


def chosen_duration(answers: Answers) -> Duration | None:
    chosen = answers.text("lasts")
    return Duration() if chosen == _SCENE else of_rounds(chosen) if chosen else None


def field_form(table: Table, control: SetField) -> Form:
    character = acting(table, Character, control.character)
    settable = table.game.fields_of(character)
    options = [Option(field, hint=f"Now {fields.shown(character, field)}") for field in settable]
    value = TextField("value", "Value", hint="3 sets a number; +2 and -1 move it")
    return Form(f"Set a field of {character.name}", control, [SelectField("field", "Field", options), value])


def details_form(table: Table, control: EditDetails) -> Form:
    character = acting(table, Character, control.character)
    hint = "Type none to remove the uploaded one" if character.picture else "A link to an image"
    questions: list[Question] = [
        TextField("name", "Name", default=character.name),
        TextField("pronouns", "Pronouns", default=character.pronouns, required=False),
        FileField("picture", "Portrait", "picture"),
        TextField("portrait", "Or a link to a portrait", hint, default=character.portrait, required=False),
    ]
    return Form(character.name, control, questions)


def give_form(table: Table, control: Give) -> Form:
    character = acting(table, Character, control.character)
    others = [Option(other.name) for other in roster(table, Character) if other.id != character.id]
    if not others:
        raise Refusal("There is no other character to give anything to.")
    to = SelectField("to", "To", others) if len(others) <= OPTIONS else TextField("to", "To")
    return Form(f"{character.name} gives", control, [to, *_gifts(table, character)])


def _gifts(table: Table, character: Character) -> list[Question]:
    held = character.all(*(kind.name for kind in table.game.entry_kinds if kind.portable))
    items = [Option(label) for label in dict.fromkeys(e.label if len(e.label) <= 100 else e.name for e in held)]
    item = (
        SelectField("item", "Item", items, least=0)
        if len(items) <= OPTIONS
        else TextField("item", "Item", required=False)
    )
    return [*([item] if items else []), *([TextField("money", "Money", required=False)] if table.game.money else [])]
