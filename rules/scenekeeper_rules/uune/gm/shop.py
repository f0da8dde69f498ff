"""Asking a store for an item, and buying it."""

from pydantic import Field

from ...core import limits
from ...core.audience import GMS_ONLY, Audience, gms_and
from ...core.base_prompt import Choice
from ...core.character import Entry
from ...core.entity import Entity
from ...core.events import Event, Noted
from ...core.model import FreeText
from ...core.names import clean, listed
from ...core.numbers import within
from ...core.party import Who, acting, named, party
from ...core.prompts import Prompt
from ...core.refusal import Refusal
from ...core.table import Table
from ..characters.entries import take
from ..characters.sheet import Hero
from ..features.built_in.contacts import BLACK_MARKET
from ..features.built_in.whispers import players_of
from ..scenes.places import tell_of
from .findings import Finding, facts
from .lookups import USE_TABLES
from .tables import prices


class Ware(Entity):
    """An item that a store was found to have. Players can buy it once the GM has shared it."""

    TAG = "uune.ware"

    audience: Audience | None = GMS_ONLY
    types: FreeText = ""
    price: int = Field(ge=0, le=limits.NUMBER)
    illicit: bool = False
    # Who has bought one, so that a double click on Buy pays once.
    buyers: tuple[int, ...] = ()


class Shopped(Finding):
    """Whether a store has an item, and at what price."""

    TAG = "uune.shopped"

    # None if the store does not have it.
    ware: int | None
    price: int
    # The character that the GM asked for, whom the GM's Buy button buys for.
    shopper: int | None = None
    # Whether anyone in the party could pay with a favor.
    contacts: bool = False
    illicit: bool = False

    def open_up(self, table: Table) -> Audience | None:
        """Puts the ware on sale. Only those who could buy an illicit item hear of it, if anyone could."""
        connected = _connected(table) if self.illicit else []
        audience = gms_and(*(user for hero in connected for user in players_of(hero))) if connected else None
        if self.ware:
            table.put(table.get(Ware, self.ware).but(audience=audience))
        return audience


class Bought(Event):
    TAG = "uune.bought"

    name: FreeText
    item: FreeText
    count: int
    # None where a favor paid for it.
    paid: int | None
    left: int
    discreet: bool

    def tell(self) -> str:
        item = self.item if self.count == 1 else f"{self.count} × {self.item}"
        if self.paid is None:
            return f"{self.name} gets {item} by calling in a favor ({BLACK_MARKET})."
        how = f" on the quiet ({BLACK_MARKET})" if self.discreet else ""
        return f"{self.name} buys {item}{how} for {self.paid:,}, leaving {self.left:,} money."


class FavorAsked(Prompt):
    """Asks the GM whether a favor pays for a ware."""

    TAG = "uune.favor-asked"

    buyer: int
    ware: int

    def resolve(self, table: Table, choice: str) -> None:
        hero, ware = named(table, Hero, self.buyer), table.get(Ware, self.ware)
        if choice == "allow":
            _hand_over(table, hero, ware, 1, None)
        else:
            text = f"Nobody owes {hero.name} enough for {ware.name}."
            tell_of(table, hero, Noted(audience=_witnesses(hero, ware), text=text))


def shop(
    table: Table,
    value: int,
    rarity: int,
    item: str | None = None,
    types: str | None = None,
    *,
    specialty: bool = False,
    illicit: bool = False,
    who: Who = None,
) -> None:
    table.require_gm(USE_TABLES)
    price = prices.price(value, rarity)
    name = clean(item or "", required=False) or f"{prices.RARITIES[rarity - 1]} {prices.VALUES[value - 1].lower()} item"
    kinds = clean(types or "", "list of types", limits.DETAIL, required=False)
    shopper = named(table, Hero, who) if who else None
    stocked, faces = prices.in_stock(table.dice, rarity, specialty=specialty)
    ware = (
        table.put(Ware(name=name, types=kinds, price=price, illicit=illicit, channel=table.channel))
        if stocked
        else None
    )
    contacts = listed(hero.name for hero in _connected(table))
    told = facts(
        ("Price", f"{price:,} ({prices.grade(value, rarity)})"),
        (f"{'Specialty' if specialty else 'General'} store", f"rolled {listed(map(str, faces))}, needing {rarity}"),
        ("Illicit", f"only sold to those with {BLACK_MARKET}" if illicit else ""),
        (BLACK_MARKET, f"{contacts} may ask to pay with a favor" if contacts and stocked else ""),
    )
    found = Shopped(
        topic="shop",
        title=f"{name}: {'in stock' if stocked else 'not in stock'}",
        facts=told,
        ware=ware.id if ware else None,
        price=price,
        shopper=shopper.id if shopper else None,
        contacts=bool(contacts),
        illicit=illicit,
    )
    table.emit(found)


def buy_one(table: Table, ware_id: int, who: Who) -> None:
    hero, ware = _at_the_counter(table, ware_id, who)
    if hero.id in ware.buyers:
        raise Refusal(f"{hero.name} has already bought {ware.name}. Press Buy more for another.")
    buy(table, ware_id, hero.id, 1)


def buy(table: Table, ware_id: int, who: Who, count: int, each: int | None = None) -> None:
    """Buys some of a ware. `each` is a price that the GM has agreed instead of the table's."""
    hero, ware = _at_the_counter(table, ware_id, who)
    if each is not None and each != ware.price:
        table.require_gm("change a price")
    cost = within(count, "number to buy", 1, limits.LEVEL)
    cost *= ware.price if each is None else within(each, "price", 0, limits.NUMBER)
    if hero.money < cost:
        raise Refusal(f"That costs {cost:,}, and {hero.name} has only {hero.money:,} money.")
    _hand_over(table, hero, ware, count, cost)


def ask_favor(table: Table, ware_id: int, who: Who) -> None:
    hero, ware = _at_the_counter(table, ware_id, who)
    if not hero.level_of(BLACK_MARKET):
        raise Refusal(f"Paying with a favor takes the feature {BLACK_MARKET}, which {hero.name} does not have.")
    if any(asked.buyer == hero.id for asked in table.find(FavorAsked, parent=ware.id)):
        raise Refusal(f"{hero.name} has already asked, and the GM has yet to answer.")
    asked = FavorAsked(
        question=f"{hero.name} calls in a favor for {ware.name} instead of paying {ware.price:,}. Are they owed one?",
        choices=(Choice(key="allow", label="Allow"), Choice(key="deny", label="Deny")),
        default="allow",
        audience=_witnesses(hero, ware),
        parent=ware.id,
        buyer=hero.id,
        ware=ware.id,
    )
    table.ask(asked)


def _connected(table: Table) -> list[Hero]:
    return [hero for hero in party(table, Hero) if hero.level_of(BLACK_MARKET)]


def _at_the_counter(table: Table, ware_id: int, who: Who) -> tuple[Hero, Ware]:
    ware = table.get(Ware, ware_id)
    if ware.seen_by(table.actor) is None:
        raise Refusal("That is not on offer to you.")
    hero = acting(table, Hero, who)
    if ware.illicit and not hero.level_of(BLACK_MARKET):
        raise Refusal(f"{ware.name} is illicit, and {hero.name} does not have the feature {BLACK_MARKET}.")
    return hero, ware


def _hand_over(table: Table, hero: Hero, ware: Ware, count: int, cost: int | None) -> None:
    for _ in range(count):
        hero = take(table, hero, Entry(kind="loot", name=ware.name, detail=ware.types))
    hero = table.put(hero.but(money=hero.money - (cost or 0)))
    table.put(ware.but(buyers=tuple({*ware.buyers, hero.id})))
    told = Bought(name=hero.name, item=ware.name, count=count, paid=cost, left=hero.money, discreet=ware.illicit)
    tell_of(table, hero, told.but(audience=_witnesses(hero, ware)))


def _witnesses(hero: Hero, ware: Ware) -> Audience | None:
    return gms_and(*players_of(hero)) if ware.illicit else hero.audience
