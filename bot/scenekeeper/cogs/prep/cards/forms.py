"""The forms that write a prepared scene."""

from dataclasses import replace

from scenekeeper_rules.core.names import fold, listed
from scenekeeper_rules.core.questions import FileField, Option, Question, SelectField, TextField
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.prep.editing import Part, as_typed, fingerprint
from scenekeeper_rules.prep.playing import prepared_scene
from scenekeeper_rules.prep.prepared_scene import MOST_NEXT, PreparedScene, Sequel
from scenekeeper_rules.prep.up_next import scene_headings

from ....ui.blocks import Form
from ....ui.paging import OPTIONS
from ...journal.cards.forms import makes
from .controls import EditPrepared, NewPrepared

_TITLES = {
    "words": "Text",
    "numbers": "Numbers",
    "contents": "Contents",
    "success": "On success",
    "failure": "On failure",
}


def _lines(key: str, label: str, hint: str, example: str = "") -> TextField:
    return TextField(key, label, hint, example=example, required=False, lines=True)


_GOAL = TextField("name", "Goal", "It is also the scene's name", example="Get past the gate")
_NOTES = _lines("secret", "GM's notes", "Shown only on the GM's panel")
_WORDS = (
    _lines("text", "Read aloud", "Posted as the scene starts"),
    _NOTES,
    FileField("picture", "Picture", "picture"),
)
_REVEALS = _lines("reveals", "Pages to reveal", "One name on each line", "The torn letter")


def new_form(table: Table, control: NewPrepared, name: str = "") -> Form:
    table.require_gm("prepare a scene")
    return Form("Prepare a scene", control, [replace(_GOAL, default=name), *_WORDS])


@makes("scene")
def _new_by_name(table: Table, name: str) -> Form:
    return new_form(table, NewPrepared(), name)


def edit_form(table: Table, control: EditPrepared) -> Form:
    prepared = prepared_scene(table, control.prepared)
    typed = as_typed(table, prepared, control.part)
    asked = (q for q in _questions(table, prepared, control.part) if q.key in typed or isinstance(q, FileField))
    return Form(
        f"{_TITLES[control.part]}: {prepared.name}",
        control.but(seen=fingerprint(table, prepared, control.part)),
        [_filled(question, typed.get(question.key, "")) for question in asked],
    )


def _questions(table: Table, prepared: PreparedScene, part: Part) -> list[Question]:
    match part:
        case "words":
            return [_GOAL, *_WORDS]
        case "numbers":
            return list(table.game.staging.fields)
        case "contents":
            kinds = listed(table.game.staging.stock_kinds, "or")
            return [
                _lines("enemies", "Enemies", "One on each line, by the name of its page", "2 × Wrecker"),
                _lines(
                    "stock", "Things to use", f"One on each line, as {kinds}", "Environment: Slick weed\nItem: Boathook"
                ),
                _lines("clues", "Clues", "One on each line, in the order in which they are found"),
                _REVEALS,
            ]
        case "success" | "failure":
            return [
                _lines("text", "Read aloud", "Posted as the scene ends"),
                _REVEALS,
                _lines(
                    "costs", "Wounds and clocks", "One on each line. Wounds are for each character", "1 wound\nAlarm +2"
                ),
                _next(table, prepared, prepared.sequel(part)),
                _NOTES,
            ]


def _next(table: Table, prepared: PreparedScene, sequel: Sequel) -> Question:
    """A list of the scenes to pick from or, if there are none or too many for one, their names to type."""
    others = (scene.name for scene in scene_headings(table) if scene.id != prepared.id)
    names = list({fold(name): name for name in (*others, *sequel.next)}.values())
    if not 0 < len(names) <= OPTIONS:
        return _lines("next", "Next scene", "Its name. Several, one on each line, are a choice")
    return SelectField("next", "Next scene", [Option(name) for name in names], "Several are a choice", 0, MOST_NEXT)


def _filled(question: Question, typed: str) -> Question:
    if isinstance(question, SelectField):
        chosen = typed.splitlines()
        return replace(
            question, options=[replace(option, chosen=option.value in chosen) for option in question.options]
        )
    return replace(question, default=typed) if isinstance(question, TextField) else question
