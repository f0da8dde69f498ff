"""A user's list of macros, and the GM's panel of buttons."""

from scenekeeper_rules.core.questions import Option, Question, SelectField, TextField
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.notation.macros import deletable
from scenekeeper_rules.notation.scope import Macro, Scope, SharedMacro, own_macros

from ....ui.blocks import Blocks, Button, Card, Divider, Form, Lines, Row, Section, Select
from ....ui.control import Control
from ....ui.markdown import bold, dotted, heading, join, shorten, small
from ....ui.paging import page_of, pager

_PAGE = 8
_EXPRESSION = 150
_NUMBERS = 30


class RollMacro(Control):
    CODE = "macro.roll"

    macro: int


class ListMacros(Control):
    CODE = "macro.list"

    page: int = 0


class NewMacro(Control):
    CODE = "macro.new"


class DeleteMacro(Control):
    """Deletes the macro that is chosen in its select."""

    CODE = "macro.delete"

    page: int = 0


class PostMacros(Control):
    """Posts the campaign's macros as buttons."""

    CODE = "macro.post"


def macro_list(table: Table, page: int = 0, *, showing: str = "", replaced: Macro | None = None) -> Card:
    """A page of the user's macros and the campaign's. `showing` names a macro whose page to open instead."""
    macros = sorted([*own_macros(table), *table.find(SharedMacro)], key=lambda m: (not m.owner, m.name.casefold()))
    page = next((place // _PAGE for place, m in enumerate(macros) if m.name == showing), page)
    shown, may_delete = page_of(macros, page, _PAGE), deletable(table)
    options = [Option(str(macro.id), f"@{macro.name}", _whose(macro)) for macro in shown.things if macro in may_delete]
    may_post = table.actor.is_gm and any(isinstance(macro, SharedMacro) for macro in macros)
    return Card(
        heading("Macros"),
        f"That replaces @{replaced.name}, which was {replaced.expression}" if replaced else None,
        map(_entry, shown.things)
        if macros
        else "None yet. Save a roll such as 1d20+5 as attack, then roll it with /r attack.",
        pager(shown.number, shown.pages, lambda to: ListMacros(page=to)),
        Divider(),
        _numbers(Scope(table)),
        Select("Delete a macro", DeleteMacro(page=shown.number), options),
        Row(Button("New macro", NewMacro(), "primary"), Button("Post panel", PostMacros()) if may_post else None),
    )


def macro_form(table: Table) -> Form:
    questions: list[Question] = [
        TextField("name", "Name", "Saving a name again replaces its roll", example="Attack"),
        TextField(
            "expression", "Roll", "It can use other macros and the sheet's numbers, after an @", example="1d20+5"
        ),
    ]
    if table.actor.is_gm:
        scopes = [Option("me", "Only me", chosen=True), Option("campaign", "The whole campaign")]
        questions.append(SelectField("scope", "For", scopes))
    return Form("New macro", NewMacro(), questions)


def macro_panel(table: Table) -> Card:
    """A button for each of the campaign's macros. It is posted in the open, so it holds nobody's own."""
    table.require_gm("post the campaign's macro buttons")
    macros = sorted(table.find(SharedMacro), key=lambda macro: macro.name.casefold())
    if not macros:
        raise Refusal("The campaign has no macros yet. Save one with /macro save and the scope campaign.")
    return Card(
        heading("Rolls"),
        small("Each button rolls for the active character of whoever presses it."),
        Row(*(Button(macro.name.replace("_", " "), RollMacro(macro=macro.id)) for macro in macros)),
    )


def _whose(macro: Macro) -> str:
    return "the campaign's" if isinstance(macro, SharedMacro) else "yours"


def _entry(macro: Macro) -> Section:
    text = join("\n", [dotted(bold(f"@{macro.name}"), _whose(macro)), small(shorten(macro.expression, _EXPRESSION))])
    return Section(text, Button("Roll", RollMacro(macro=macro.id)))


def _numbers(scope: Scope) -> Blocks:
    if not scope.character or not scope.numbers:
        return None
    numbers = [f"@{name} {value}" for name, value in scope.numbers.items()]
    more = f"{len(numbers) - _NUMBERS} more" if len(numbers) > _NUMBERS else None
    return Lines([small(dotted(scope.character.name, *numbers[:_NUMBERS], more))])
