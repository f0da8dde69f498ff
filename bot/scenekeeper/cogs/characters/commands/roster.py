"""Who is in the campaign, and who plays them: making, using, lending, handing over and retiring a character."""

from typing import Annotated

import discord

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.moves import characters
from scenekeeper_rules.core.moves.absence import hand_over
from scenekeeper_rules.core.party import named

from ....respond.commands import About, group, slash
from ....respond.context import Context
from ....respond.options import CharacterOption, all_characters, own_characters, person
from ....respond.router import on
from ..cards.builder import builder_card
from ..cards.editor import ToggleAway
from ..cards.sheet import NewCharacter, UseCharacter, new_character_form
from .editing import editor_of
from .sheet import sheet_of

group("character", "Make and change characters")


async def create_character(ctx: Context, name: str) -> None:
    await ctx.play(
        lambda table: characters.create(table, name),
        then=lambda table: builder_card(table, named(table, Character, name).id),
    )


@slash("character create", "Make a character, playable at once")
async def create(ctx: Context, name: Annotated[str, About("Their name")]) -> None:
    await create_character(ctx, name)


@on(NewCharacter)
async def new_character(ctx: Context, _: NewCharacter) -> None:
    await (create_character(ctx, ctx.answers.text("name")) if ctx.submitted else ctx.send(new_character_form()))


@slash("character use", "Choose your active character")
async def use(ctx: Context, name: Annotated[str, About("Who to play", own_characters)]) -> None:
    await ctx.play(lambda table: characters.use(table, name), quiet=True)


@on(UseCharacter)
async def use_by_button(ctx: Context, control: UseCharacter) -> None:
    await ctx.play(lambda t: characters.use(t, control.character), then=sheet_of(ctx, control.character), quiet=True)


@slash("character away", "Leave the party for now, or come back")
async def away(ctx: Context, character: CharacterOption = None) -> None:
    await ctx.play(lambda table: characters.toggle_away(table, character))


@on(ToggleAway)
async def away_by_button(ctx: Context, control: ToggleAway) -> None:
    editor = ctx.if_private(editor_of(control.character))
    await ctx.play(lambda table: characters.toggle_away(table, control.character, control.to), then=editor)


@slash("character lend", "Let another player act for a character, or end the loan")
async def lend(
    ctx: Context, member: Annotated[discord.User, About("Who may act for them")], character: CharacterOption = None
) -> None:
    await ctx.play(lambda table: characters.toggle_loan(table, character, *person(member)))


@slash("character hand", "GM: give a character to another player for good")
async def hand(
    ctx: Context,
    character: Annotated[str, About("Which character", all_characters)],
    member: Annotated[discord.User, About("Their new player")],
) -> None:
    await ctx.play(lambda table: hand_over(table, character, *person(member)))


@slash("character retire", "Take a character out of the campaign")
async def retire(ctx: Context, character: CharacterOption = None) -> None:
    await ctx.play(lambda table: characters.retire(table, character))
