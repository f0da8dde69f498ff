"""/r and /roll dice, which are one command under two names, their buttons, and /roll luck."""

import re
from typing import Annotated

from scenekeeper_rules.core.names import search
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.notation.moves import Secret, reveal, roll_again, roll_expression
from scenekeeper_rules.notation.scope import Scope

from ....respond.commands import About, Typed, group, slash
from ....respond.context import Context
from ....respond.options import CharacterOption, ModeOption
from ....respond.router import on
from ....respond.tokens import new_token
from ..cards.roll import Reveal, RollAgain

group("roll", "Roll dice")


def completions(table: Table, typed: Typed) -> list[str]:
    """The macros while nothing is typed, and any name after an @. Otherwise the text itself, so that Enter sends it."""
    text = str(typed.get("expression") or "")
    if not text.strip():
        return [f"@{macro.name}" for macro in Scope(table, typed.get("character")).macros.values()]
    if not (begun := re.search(r"@(\w*)$", text)):
        return [text]
    names = search(begun[1], Scope(table, typed.get("character")).names)
    whole = [text] if begun[1].casefold() in map(str.casefold, names) else []
    return whole + [f"{text[: begun.start()]}@{name}" for name in names] or [text]


@slash("r", "Roll dice, like 2d6+3, 4d6kh3 or 1d20+5 adv", rolls=True, user_install=True)
@slash("roll dice", "Roll dice, like 2d6+3, 4d6kh3 or 1d20+5 adv", rolls=True, anywhere=True)
async def roll(
    ctx: Context,
    expression: Annotated[str, About("The dice or a macro, then any comment", completions, narrowed=True)],
    secret: Annotated[Secret | None, About("gm: only you and the GMs see it. blind: only the GMs do")] = None,
    mode: ModeOption = None,
    character: CharacterOption = None,
) -> None:
    await ctx.play(
        lambda table: roll_expression(table, expression, character, secret, mode, new_token()), private=bool(secret)
    )


@on(RollAgain)
async def again(ctx: Context, control: RollAgain) -> None:
    await ctx.play(
        lambda table: roll_again(
            table, control.expression, control.character, control.secret, control.mode, new_token()
        )
    )


@on(Reveal)
async def reveal_roll(ctx: Context, control: Reveal) -> None:
    await ctx.play(lambda table: reveal(table, control.roll, control.token))


@slash("roll luck", "A luck check: heads or tails", rolls=True)
async def luck(ctx: Context, mode: ModeOption = None, character: CharacterOption = None) -> None:
    await ctx.play(lambda table: table.game.luck(table, character, mode))
