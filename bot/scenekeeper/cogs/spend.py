"""/spend."""

from collections.abc import Iterable
from typing import Annotated

from scenekeeper_rules.core.party import named
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune import spending
from scenekeeper_rules.uune.points import Purse
from scenekeeper_rules.uune.resources.hand import Hand
from scenekeeper_rules.uune.sheet import Hero

from ..cards.paging import OPTIONS
from ..respond.commands import About, Typed, slash
from ..respond.context import Context
from .options import CharacterOption, all_characters


def _rolls(table: Table, typed: Typed) -> Iterable[str]:
    hand = Hand.of(table, named(table, Hero, typed.get("target") or typed.get("character")))
    return dict.fromkeys(roll.name for roll in spending.rolls_of(hand, OPTIONS))


@slash("spend", "Spend stamina on a roll, or on karma", game="uune", job="roll", rolls=True)
async def spend(
    ctx: Context,
    on: Annotated[spending.Benefit, About("Advantage or plus-one costs 1, and karma costs 3")],
    resource: Annotated[str | None, About("Which roll, if not the last", _rolls)] = None,
    count: Annotated[int, About("How many times to buy plus-one")] = 1,
    pay: Annotated[Purse, About("What to pay with")] = "stamina",
    target: Annotated[str | None, About("Who benefits, with Teamwork or momentum", all_characters)] = None,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: spending.spend(table, character, on, resource, count, pay, target))
