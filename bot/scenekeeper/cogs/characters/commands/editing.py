"""Changing a sheet, by command or in its editor."""

from collections.abc import Iterable
from typing import Annotated

from scenekeeper_rules.core import fields
from scenekeeper_rules.core.character import Character, Entry
from scenekeeper_rules.core.duration import of_rounds
from scenekeeper_rules.core.moves import characters, sheets
from scenekeeper_rules.core.moves.typed_entries import add_typed
from scenekeeper_rules.core.names import fold, match
from scenekeeper_rules.core.party import acting
from scenekeeper_rules.core.pictures import PORTRAIT_SIDE
from scenekeeper_rules.core.questions import Option, SelectField
from scenekeeper_rules.core.table import Table

from ....respond.commands import About, Typed, slash
from ....respond.context import Context, View, done
from ....respond.options import CharacterOption
from ....respond.panels import by_form
from ....respond.pictures import keep_picture, uploaded
from ....respond.router import on
from ..cards import editor
from ..cards.editor import AddEntry, EditDetails, RemoveEntry, SetField
from ..cards.several import AddAsRead
from ..cards.sheet import EditSheet
from .sheet import sheet_of


def editor_of(character: int) -> View:
    return lambda table: editor.editor_card(table, character)


def _kinds(table: Table, _: Typed) -> Iterable[str]:
    return (kind.name for kind in table.game.entry_kinds)


def _kind(table: Table, typed: Typed) -> str:
    return sheets.entry_kind(table, typed.get("kind") or "").name


def _character(table: Table, typed: Typed) -> Character:
    return acting(table, Character, typed.get("character"))


def _offered(table: Table, typed: Typed) -> Iterable[Option]:
    offered = table.game.offered(table, _character(table, typed), _kind(table, typed))
    return (Option(definition.name, hint=definition.summary) for definition in offered)


def _choices(table: Table, typed: Typed) -> Iterable[Option]:
    definition = match(typed.get("name") or "", table.catalogue.shelf(_kind(table, typed)), "name", lambda d: d.name)
    question = table.game.asks(table, _character(table, typed), definition)
    return question.options if isinstance(question, SelectField) else ()


def _held(table: Table, typed: Typed) -> list[Entry]:
    return _character(table, typed).all(_kind(table, typed))


def _held_names(table: Table, typed: Typed) -> Iterable[str]:
    return (entry.name for entry in _held(table, typed))


def _held_details(table: Table, typed: Typed) -> Iterable[str]:
    return (entry.detail for entry in _held(table, typed) if fold(entry.name) == fold(typed.get("name") or ""))


def _values(table: Table, typed: Typed) -> Iterable[str]:
    return fields.options(table.game.sheet, match(typed.get("field") or "", sheets.settable(table), "field"))


KindOption = Annotated[str, About("What kind of entry", _kinds)]


@slash("character add", "Add an entry to a sheet, or raise its level")
async def add(
    ctx: Context,
    kind: KindOption,
    name: Annotated[str, About("Its name", _offered)],
    detail: Annotated[str | None, About("Its types, its choice or its text", _choices)] = None,
    character: CharacterOption = None,
    rounds: Annotated[int | None, About("It ends after this many rounds, in a game that has them")] = None,
) -> None:
    lasts = None if rounds is None else of_rounds(str(rounds))
    await ctx.play(lambda table: add_typed(table, character, kind, name, detail, lasts=lasts))


@slash("character remove", "Take an entry off a sheet, or lower its level")
async def remove(
    ctx: Context,
    kind: KindOption,
    name: Annotated[str, About("Its name", _held_names)],
    detail: Annotated[str | None, About("Its detail, if several share the name", _held_details)] = None,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: sheets.remove_entry(table, character, kind, name, detail))


@slash("character set", "Set a number or a text on a sheet")
async def set_(
    ctx: Context,
    field: Annotated[str, About("Which field", lambda table, _: sheets.settable(table))],
    value: Annotated[str, About("A text or a number: 3 sets it, +2 and -1 move it", _values)],
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: sheets.set_field(table, character, field, value))


@slash("character rename", "Give a character a new name")
async def rename(ctx: Context, name: Annotated[str, About("The new name")], character: CharacterOption = None) -> None:
    await ctx.play(lambda table: characters.rename(table, character, name))


@on(EditSheet)
async def edit(ctx: Context, control: EditSheet) -> None:
    await ctx.show(lambda table: editor.editor_card(table, control.character, control.page))


@on(AddEntry)
async def add_by_button(ctx: Context, control: AddEntry) -> None:
    def move(table: Table) -> None:
        kind, name, detail = map(ctx.answers.text, ("kind", "name", "detail"))
        add_typed(table, control.character, kind, name, detail, lasts=editor.chosen_duration(ctx.answers))

    await by_form(ctx, lambda table: editor.add_form(table, control), move, editor_of(control.character))


@on(AddAsRead)
async def add_as_read(ctx: Context, control: AddAsRead) -> None:
    def move(table: Table) -> None:
        add_typed(table, control.character, control.kind, control.typed, lasts=control.lasts, several=control.several)

    await ctx.play(move, then=done)


@on(RemoveEntry)
async def remove_by_button(ctx: Context, control: RemoveEntry) -> None:
    def move(table: Table) -> None:
        character = acting(table, Character, control.character)
        sheets.drop_entry(table, character, editor.chosen_entry(character, ctx.values[0]))

    await ctx.play(move, then=editor_of(control.character))


@on(SetField)
async def set_field(ctx: Context, control: SetField) -> None:
    def move(table: Table) -> None:
        sheets.set_field(table, control.character, ctx.answers.text("field"), ctx.answers.text("value"))

    await by_form(ctx, lambda table: editor.field_form(table, control), move, editor_of(control.character))


@on(EditDetails)
async def details(ctx: Context, control: EditDetails) -> None:
    picture = await keep_picture(ctx, uploaded(ctx, "picture"), PORTRAIT_SIDE)

    def move(table: Table) -> None:
        character = acting(table, Character, control.character)
        if ctx.answers.text("name") != character.name:
            characters.rename(table, character.id, ctx.answers.text("name"))
        for field in sheets.SHARED_FIELDS:
            if field == "portrait" and picture:
                sheets.set_picture(table, character.id, picture)
            elif ctx.answers.text(field) != getattr(character, field):
                sheets.set_field(table, character.id, field, ctx.answers.text(field))

    await by_form(ctx, lambda table: editor.details_form(table, control), move, sheet_of(ctx, control.character))
