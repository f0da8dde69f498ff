"""/character orders."""

from collections.abc import Iterable
from typing import Annotated

from scenekeeper_rules.core.moves.absence import set_orders, toggle_order
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.table import Table

from ....respond.commands import About, Typed, slash
from ....respond.context import Context
from ....respond.options import CharacterOption
from ....respond.router import on
from ..cards.orders import Orders, SetOrders, orders_card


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


@on(Orders)
async def orders_by_button(ctx: Context, control: Orders) -> None:
    await ctx.show(lambda table: orders_card(table, control.character))


@on(SetOrders)
async def choose_orders(ctx: Context, control: SetOrders) -> None:
    await ctx.play(
        lambda table: set_orders(table, control.character, ctx.values),
        then=lambda table: orders_card(table, control.character),
        quiet=True,
    )
