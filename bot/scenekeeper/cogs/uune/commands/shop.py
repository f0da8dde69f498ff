"""Prices, shopping, loot, paying and dropping."""

from typing import Annotated

from scenekeeper_rules.core.moves.loot import hand_out
from scenekeeper_rules.core.party import active, named
from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.characters import belongings
from scenekeeper_rules.uune.characters.sheet import Hero
from scenekeeper_rules.uune.gm import lookups
from scenekeeper_rules.uune.gm import shop as shop_rules
from scenekeeper_rules.uune.gm.tables.worksheets import graded

from ....respond.commands import About, slash
from ....respond.context import Context
from ....respond.options import all_characters
from ....respond.panels import by_form, on_form
from ....respond.router import on
from ....ui.blocks import Form
from ....ui.picks import chosen_characters
from ...characters.commands.sheet import sheet_of
from ..cards import shop as shop_cards
from ..cards import tables
from ..cards.buttons import AskStore
from ..cards.findings import Buy, PayByFavor
from ..cards.shop import BuyMore, HandOut, PartWith, store_form
from ..cards.tables import LookUpPrice

_VALUE = About("1 Worthless, 2 Cheap, 3 Affordable, 4 Valuable, 5 Expensive, 6 Luxury")
_RARITY = About("1 Everyday, 2 Frequent, 3 Common, 4 Scarce, 5 Rare, 6 Exotic")


@slash("gm price", "GM: what an item costs", game="uune")
async def price(ctx: Context, value: Annotated[int, _VALUE], rarity: Annotated[int, _RARITY]) -> None:
    await ctx.play(lambda table: lookups.price(table, value, rarity))


@slash("gm shop", "GM: see whether a store has an item, and sell it", game="uune", rolls=True)
async def shop(
    ctx: Context,
    value: Annotated[int | None, _VALUE] = None,
    rarity: Annotated[int | None, _RARITY] = None,
    item: Annotated[str | None, About("What it is called")] = None,
    specialty: Annotated[bool, About("A specialty store, which rolls with advantage")] = False,
    illicit: Annotated[bool, About("Sold only to those with Black Market, in private")] = False,
    types: Annotated[str | None, About("Its types, such as sword, weapon or kit")] = None,
    character: Annotated[str | None, About("Whom your Buy button buys for", all_characters)] = None,
) -> None:
    def form(table: Table) -> Form:
        known = AskStore(value=value, rarity=rarity, specialty=specialty, illicit=illicit)
        shopper = named(table, Hero, character).id if character else None
        return store_form(table, known.but(shopper=shopper, item=item or "", types=types or ""))

    if value is None or rarity is None:
        await ctx.show(form)
    else:
        await ctx.play(
            lambda t: shop_rules.shop(
                t, value, rarity, item, types, specialty=specialty, illicit=illicit, who=character
            ),
            private=True,
        )


@on(LookUpPrice)
async def look_up_price(ctx: Context, _: LookUpPrice) -> None:
    await by_form(ctx, tables.price_form, lambda table: lookups.price(table, *graded(ctx.answers)))


def _buyer(table: Table, shopper: int | None) -> int | None:
    return shopper if table.actor.is_gm else None


@on(AskStore)
async def ask_store(ctx: Context, control: AskStore) -> None:
    said, unusual = ctx.answers, ctx.answers.picks("unusual")
    await by_form(
        ctx,
        lambda table: shop_cards.store_form(table, control),
        lambda table: shop_rules.shop(
            table,
            *graded(said),
            said.text("item"),
            said.text("types"),
            specialty="specialty" in unusual,
            illicit="illicit" in unusual,
            who=control.shopper,
        ),
    )


@on(Buy)
async def buy(ctx: Context, control: Buy) -> None:
    if await ctx.look(lambda table: table.actor.is_gm and not control.shopper and not active(table, Hero)):
        await ctx.show(lambda table: shop_cards.buying_form(table, control.ware))
    else:
        await ctx.play(lambda table: shop_rules.buy_one(table, control.ware, _buyer(table, control.shopper)))


@on(BuyMore)
async def buy_more(ctx: Context, control: BuyMore) -> None:
    said = ctx.answers
    await by_form(
        ctx,
        lambda table: shop_cards.buying_form(table, control.ware),
        lambda t: shop_rules.buy(
            t, control.ware, said.text("character"), said.number("number") or 0, said.number("price")
        ),
    )


@on(PayByFavor)
async def pay_by_favor(ctx: Context, control: PayByFavor) -> None:
    await ctx.play(lambda table: shop_rules.ask_favor(table, control.ware, _buyer(table, control.shopper)))


@on_form(HandOut, shop_cards.loot_form)
def _hand_out(table: Table, control: HandOut, answers: Answers) -> None:
    who, things, money = chosen_characters(answers), answers.lines("things"), answers.number("money")
    if control.crafted:
        belongings.hand_over_work(table, control.crafted, who, things, money)
    else:
        hand_out(table, who, things, money)


@on(PartWith)
async def part_with(ctx: Context, control: PartWith) -> None:
    said = ctx.answers
    await by_form(
        ctx,
        lambda table: shop_cards.parting_form(table, control),
        lambda table: belongings.part_with(table, control.character, said.picks("things"), said.number("money")),
        sheet_of(ctx, control.character),
    )
