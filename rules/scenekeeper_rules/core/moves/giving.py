"""One character giving a thing or money to another."""

from .. import limits
from ..character import Character
from ..events import Noted
from ..names import listed
from ..numbers import within
from ..party import Who, acting, named
from ..refusal import Refusal
from ..table import Table
from .sheets import held_entry


def give(table: Table, who: Who, to: Who, item: str | None = None, money: int | None = None) -> None:
    giver, taker = acting(table, Character, who), named(table, Character, to)
    if giver.id == taker.id:
        raise Refusal(f"{giver.name} cannot give something to themselves. Name another character.")
    if not item and money is None:
        raise Refusal("Say what to give: an item, money, or both.")
    gifts = []
    if item:
        kinds = [kind.name for kind in table.game.entry_kinds if kind.portable]
        if not kinds:
            raise Refusal(f"{table.game.title} keeps no items on a sheet, so just tell the table.")
        entry = held_entry(giver, kinds, item)
        giver, taker = (
            table.game.hand_over(table, giver, entry),
            table.game.receive(table, taker, entry.but(level=1)),
        )
        table.game.gave(table, giver, taker, entry)
        gifts.append(entry.name)
    if money is not None:
        giver, taker = _pay(table, giver, taker, within(money, "money", 1, limits.NUMBER))
        gifts.append(f"{money:,} money")
    table.put(giver)
    table.put(taker)
    table.emit(Noted(character=giver.id, text=f"{giver.name} gives {listed(gifts)} to {taker.name}."))


def purse_of(table: Table) -> str:
    """The field that holds money. It is refused in a game that counts none."""
    if table.game.money is None:
        raise Refusal(f"{table.game.title} does not count money.")
    return table.game.money


def _pay(table: Table, giver: Character, taker: Character, amount: int) -> tuple[Character, Character]:
    purse = purse_of(table)
    if (held := getattr(giver, purse)) < amount:
        raise Refusal(f"{giver.name} has only {held:,} money, so cannot give {amount:,}.")
    return giver.but(**{purse: held - amount}), taker.but(**{purse: getattr(taker, purse) + amount})
