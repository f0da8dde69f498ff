"""Playing on without someone: standing orders, the GM's defaults, and handing a character over."""

from collections.abc import Iterable

from .. import limits
from ..character import Character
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
    """Gives each of these prompts that still waits its default answer."""
    table.require_gm("answer for others")
    for prompt_id in prompt_ids:
        # One answer may settle another question.
        if (prompt := table.get(Prompt, prompt_id)).open and prompt.default:
            answer(table, prompt.id, prompt.default)
    if not table.events:
        raise Refusal("Those questions have all been answered.")


def hand_over(table: Table, who: Who, user: int, user_name: str) -> None:
    """Gives a character, with their companions, to another player for good."""
    table.require_gm("hand a character to another player")
    character = named(table, Character, who)
    if character.role != "player":
        raise Refusal(f"{character.name} is not a player's character. /character lend lets someone act for them.")
    if character.owner == user:
        raise Refusal(f"{character.name} is already {user_name}'s.")
    if len(table.find(Character, owner=user)) >= limits.CHARACTERS_PER_PLAYER:
        raise Refusal(f"{user_name} already has {limits.CHARACTERS_PER_PLAYER} characters, which is the limit.")
    for member in (character, *table.find(Character, parent=character.id)):
        table.put(member.but(owner=user, borrowers=()))
    if seat_of(table, user).active is None:
        seat(table, user, character)
    table.emit(Entrusted(character=character.id, text=f"{character.name} is now {user_name}'s character.", user=user))
