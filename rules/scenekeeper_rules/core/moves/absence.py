"""Playing on without someone: standing orders, the GM's defaults, and handing a character over."""

from collections.abc import Iterable

from .. import limits
from ..audience import gms_and
from ..character import Character, Seat
from ..events import Noted
from ..names import listed, match
from ..party import Who, acting, named, seat_of
from ..prompts import Prompt
from ..refusal import Refusal
from ..table import Table
from .answers import answer
from .characters import Entrusted, seat


def set_orders(table: Table, who: Who, typed: Iterable[str]) -> None:
    """Replaces a character's standing orders. The earlier of two that apply is the one obeyed."""
    character = acting(table, Character, who)
    orders = tuple(dict.fromkeys(match(order, table.game.standing_orders, "standing order") for order in typed))
    table.put(character.but(orders=orders))
    told = f"standing orders: {listed(orders)}" if orders else "no standing orders"
    table.emit(Noted(character=character.id, text=f"{character.name} now has {told}.", audience=character.audience))


def toggle_order(table: Table, who: Who, typed: str) -> None:
    held, order = acting(table, Character, who).orders, match(typed, table.game.standing_orders, "standing order")
    set_orders(table, who, [other for other in held if other != order] if order in held else [*held, order])


def answer_by_default(table: Table, prompt_ids: Iterable[int]) -> None:
    table.require_gm("answer for others")
    for prompt_id in prompt_ids:
        # One answer may settle another question.
        if (prompt := table.get(Prompt, prompt_id)).open and prompt.default:
            answer(table, prompt.id, prompt.default)
    if not table.events:
        raise Refusal("Those questions have all been answered.")


def hand_over(table: Table, who: Who, user: int, user_name: str) -> None:
    table.require_gm("hand a character to another player")
    character = named(table, Character, who)
    if character.role != "player":
        raise Refusal(f"{character.name} is not a player's character. /character lend lets someone act for them.")
    if character.owner == user:
        raise Refusal(f"{character.name} is already {user_name}'s.")
    if len(table.find(Character, owner=user)) >= limits.CHARACTERS_PER_PLAYER:
        raise Refusal(f"{user_name} already has {limits.CHARACTERS_PER_PLAYER} characters, which is the limit.")
    household = [character, *table.find(Character, parent=character.id)]
    for member in household:
        table.put(member.but(owner=user, borrowers=()))
    _redirect(table, {member.id for member in household}, user)
    if seat_of(table, user).active is None:
        seat(table, user, character)
    table.emit(Entrusted(character=character.id, text=f"{character.name} is now {user_name}'s character.", user=user))


def _redirect(table: Table, characters: set[int], user: int) -> None:
    """Whoever played them stops, and what waited on them waits on their new player."""
    for place in table.find(Seat):
        if place.active in characters and place.owner != user:
            own = [other for other in table.find(Character, owner=place.owner) if other.role == "player"]
            table.put(place.but(active=own[-1].id if own else None))
    for prompt in table.find(Prompt):
        if prompt.character in characters:
            table.put(prompt.but(waiting_on=(user,), audience=prompt.audience and gms_and(user)))
