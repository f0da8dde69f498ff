"""/character, for when a player is not there."""

from collections.abc import Iterable
from typing import Annotated

import discord

from scenekeeper_rules.core.moves.absence import hand_over, toggle_order
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.table import Table

from ..cards.story.waiting import orders_card
from ..respond.commands import About, Typed, slash
from ..respond.context import Context
from .options import CharacterOption, all_characters, person


def _orders(table: Table, _: Typed) -> Iterable[Option]:
    return (Option(order, hint=does) for order, does in table.game.standing_orders.items())


@slash("character orders", "Leave standing orders, so that nobody waits for you")
async def orders(
    ctx: Context,
    order: Annotated[str | None, About("An order to give, or to take back", _orders)] = None,
    character: CharacterOption = None,
) -> None:
    if order:
        await ctx.play(lambda table: toggle_order(table, character, order), quiet=True)
    else:
        await ctx.show(lambda table: orders_card(table, character))


@slash("character hand", "GM: give a character to another player for good")
async def hand(
    ctx: Context,
    character: Annotated[str, About("Which character", all_characters)],
    member: Annotated[discord.User, About("Their new player")],
) -> None:
    await ctx.play(lambda table: hand_over(table, character, *person(member)))
