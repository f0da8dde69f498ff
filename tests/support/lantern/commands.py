from typing import Annotated

from scenekeeper.api import About, CharacterOption, all_characters, entries_of, group, on, slash

from . import rules
from .cards import Dare

group("lantern", "Play Lantern")


@slash("lantern dare", "Try something", game="lantern", job="roll", rolls=True)
async def dare(
    ctx,
    knack: Annotated[str | None, About("What helps", entries_of("knack"))] = None,
    character: CharacterOption = None,
):
    await ctx.play(lambda table: rules.dare(table, character, knack))


@slash("lantern scare", "GM: test someone's nerve", game="lantern", job="harm")
async def scare(
    ctx, character: Annotated[str, About("Whose", all_characters)], secret: Annotated[bool, About("In private")] = False
):
    await ctx.play(lambda table: rules.scare(table, character, secret), private=secret)


@on(Dare)
async def dare_by_button(ctx, control):
    await ctx.play(lambda table: rules.dare(table, control.character))
