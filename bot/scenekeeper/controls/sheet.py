"""The sheet's buttons and its editor."""

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.moves import characters, sheets
from scenekeeper_rules.core.party import acting, named
from scenekeeper_rules.core.table import Table

from ..cards import buttons, editor
from ..cards.builder import builder_card
from ..cards.sheet import party_card, sheet_card
from ..respond.context import Context, View
from ..respond.router import on
from .forms import by_form


def sheet_of(ctx: Context, character: int) -> View:
    """For `then`: back to a sheet."""
    return lambda table: sheet_card(table, ctx.cards(table), character)


def _editor_of(character: int) -> View:
    return lambda table: editor.editor_card(table, character)


async def create_character(ctx: Context, name: str) -> None:
    await ctx.play(
        lambda table: characters.create(table, name),
        then=lambda table: builder_card(table, named(table, Character, name).id),
    )


@on(buttons.NewCharacter)
async def new_character(ctx: Context, _: buttons.NewCharacter) -> None:
    await (create_character(ctx, ctx.answers.text("name")) if ctx.submitted else ctx.send(editor.new_character_form()))


@on(buttons.OpenSheet)
async def open_sheet(ctx: Context, control: buttons.OpenSheet) -> None:
    character = int(ctx.values[0]) if ctx.values else control.character
    await ctx.show(lambda table: sheet_card(table, ctx.cards(table), character, control.page))


@on(buttons.OpenParty)
async def open_party(ctx: Context, control: buttons.OpenParty) -> None:
    await ctx.show(lambda table: party_card(table, control.page))


@on(buttons.UseCharacter)
async def use(ctx: Context, control: buttons.UseCharacter) -> None:
    await ctx.play(lambda t: characters.use(t, control.character), then=sheet_of(ctx, control.character), quiet=True)


@on(buttons.EditSheet)
async def edit(ctx: Context, control: buttons.EditSheet) -> None:
    await ctx.show(lambda table: editor.editor_card(table, control.character, control.page))


@on(buttons.AddEntry)
async def add(ctx: Context, control: buttons.AddEntry) -> None:
    def move(table: Table) -> None:
        sheets.add_entry(table, control.character, *map(ctx.answers.text, ("kind", "name", "detail")))

    await by_form(ctx, lambda table: editor.add_form(table, control), move, _editor_of(control.character))


@on(buttons.RemoveEntry)
async def remove(ctx: Context, control: buttons.RemoveEntry) -> None:
    def move(table: Table) -> None:
        character = acting(table, Character, control.character)
        sheets.drop_entry(table, character, character.entries[int(ctx.values[0])])

    await ctx.play(move, then=_editor_of(control.character))


@on(buttons.SetField)
async def set_field(ctx: Context, control: buttons.SetField) -> None:
    def move(table: Table) -> None:
        sheets.set_field(table, control.character, ctx.answers.text("field"), ctx.answers.text("value"))

    await by_form(ctx, lambda table: editor.field_form(table, control), move, _editor_of(control.character))


@on(buttons.EditDetails)
async def details(ctx: Context, control: buttons.EditDetails) -> None:
    def move(table: Table) -> None:
        character = acting(table, Character, control.character)
        if ctx.answers.text("name") != character.name:
            characters.rename(table, character.id, ctx.answers.text("name"))
        for field in sheets.SHARED_FIELDS:
            if ctx.answers.text(field) != getattr(character, field):
                sheets.set_field(table, character.id, field, ctx.answers.text(field))

    await by_form(ctx, lambda table: editor.details_form(table, control), move, sheet_of(ctx, control.character))


@on(buttons.ToggleAway)
async def away(ctx: Context, control: buttons.ToggleAway) -> None:
    await ctx.play(lambda table: characters.toggle_away(table, control.character), then=_editor_of(control.character))


@on(buttons.Give)
async def give(ctx: Context, control: buttons.Give) -> None:
    def move(table: Table) -> None:
        sheets.give(
            table, control.character, ctx.answers.text("to"), ctx.answers.text("item"), ctx.answers.number("money")
        )

    await by_form(ctx, lambda table: editor.give_form(table, control), move, _editor_of(control.character))
