"""/character."""

from collections.abc import Iterable
from typing import Annotated

import discord

from scenekeeper_rules.core import fields
from scenekeeper_rules.core.character import Character, Entry
from scenekeeper_rules.core.moves import characters, sheets
from scenekeeper_rules.core.names import fold, match
from scenekeeper_rules.core.party import acting
from scenekeeper_rules.core.questions import Option, Pick
from scenekeeper_rules.core.table import Table

from ..controls.sheet import create_character
from ..respond.commands import About, Typed, group, slash
from ..respond.context import Context
from .options import CharacterOption, own_characters, person

group("character", "Make and change characters")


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
    return question.options if isinstance(question, Pick) else ()


def _held(table: Table, typed: Typed) -> list[Entry]:
    return _character(table, typed).all(_kind(table, typed))


def _held_names(table: Table, typed: Typed) -> Iterable[str]:
    return (entry.name for entry in _held(table, typed))


def _held_details(table: Table, typed: Typed) -> Iterable[str]:
    return (entry.detail for entry in _held(table, typed) if fold(entry.name) == fold(typed.get("name") or ""))


def _values(table: Table, typed: Typed) -> Iterable[str]:
    return fields.options(table.game.sheet, match(typed.get("field") or "", sheets.settable(table), "field"))


KindOption = Annotated[str, About("What kind of entry", _kinds)]


@slash("character create", "Make a character, playable at once")
async def create(ctx: Context, name: Annotated[str, About("Their name")]) -> None:
    await create_character(ctx, name)


@slash("character add", "Add an entry to a sheet, or raise its level")
async def add(
    ctx: Context,
    kind: KindOption,
    name: Annotated[str, About("Its name", _offered)],
    detail: Annotated[str | None, About("Its types, its choice or its text", _choices)] = None,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: sheets.add_entry(table, character, kind, name, detail))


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


@slash("character use", "Choose your active character")
async def use(ctx: Context, name: Annotated[str, About("Who to play", own_characters)]) -> None:
    await ctx.play(lambda table: characters.use(table, name), quiet=True)


@slash("character rename", "Give a character a new name")
async def rename(ctx: Context, name: Annotated[str, About("The new name")], character: CharacterOption = None) -> None:
    await ctx.play(lambda table: characters.rename(table, character, name))


@slash("character away", "Leave the party for now, or come back")
async def away(ctx: Context, character: CharacterOption = None) -> None:
    await ctx.play(lambda table: characters.toggle_away(table, character))


@slash("character lend", "Let another player act for a character, or end the loan")
async def lend(
    ctx: Context, member: Annotated[discord.User, About("Who may act for them")], character: CharacterOption = None
) -> None:
    await ctx.play(lambda table: characters.toggle_loan(table, character, *person(member)))


@slash("character retire", "Take a character out of the campaign")
async def retire(ctx: Context, character: CharacterOption = None) -> None:
    await ctx.play(lambda table: characters.retire(table, character))
