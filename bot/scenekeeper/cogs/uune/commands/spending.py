"""/spend, and the buttons that spend stamina."""

from collections.abc import Iterable
from typing import Annotated

from scenekeeper_rules.core.party import named
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.characters import stamina
from scenekeeper_rules.uune.characters.points import Purse
from scenekeeper_rules.uune.characters.sheet import Hero
from scenekeeper_rules.uune.characters.stamina import payer_for
from scenekeeper_rules.uune.resources.hand import Hand
from scenekeeper_rules.uune.scenes.state import Roll

from ....respond.commands import About, Typed, slash
from ....respond.context import Context
from ....respond.options import CharacterOption, all_characters
from ....respond.router import on
from ....ui.paging import OPTIONS
from ...characters.commands.sheet import sheet_of
from ..cards.game import BuyKarma
from ..cards.replies import OpenSpending, Spend
from ..cards.spending import spending_card


def _rolls(table: Table, typed: Typed) -> Iterable[str]:
    hand = Hand.of(table, named(table, Hero, typed.get("target") or typed.get("character")))
    return dict.fromkeys(roll.name for roll in stamina.rolls_of(hand, OPTIONS))


@slash("spend", "Spend stamina on a roll, or on karma", game="uune", job="roll", rolls=True)
async def spend(
    ctx: Context,
    on: Annotated[stamina.Benefit, About("Advantage or plus-one costs 1, and karma costs 3")],
    resource: Annotated[str | None, About("Which roll, if not the last", _rolls)] = None,
    count: Annotated[int, About("How many times to buy plus-one")] = 1,
    pay: Annotated[Purse, About("What to pay with")] = "stamina",
    target: Annotated[str | None, About("Who benefits, with Teamwork or momentum", all_characters)] = None,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: stamina.spend(table, character, on, resource, count, pay, target))


@on(Spend)
async def spend_on_roll(ctx: Context, control: Spend) -> None:
    def move(table: Table) -> None:
        payer = control.payer or payer_for(table, table.get(Roll, control.roll))
        stamina.spend(table, payer, control.on, control.roll, purse=control.purse)

    await ctx.play(move, then=(lambda table: spending_card(table, control.roll)) if control.payer else None)


@on(OpenSpending)
async def open_spending(ctx: Context, control: OpenSpending) -> None:
    await ctx.show(lambda table: spending_card(table, int(ctx.values[0]) if ctx.values else control.roll))


@on(BuyKarma)
async def buy_karma(ctx: Context, control: BuyKarma) -> None:
    await ctx.play(
        lambda table: stamina.spend(table, control.character, "buy-karma", purse=control.purse),
        then=sheet_of(ctx, control.character),
    )
