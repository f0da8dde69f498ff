"""Red Age's cards and handlers as 0.1.0 offered them."""

from scenekeeper_rules.core.table import Table
from scenekeeper_rules.redage.characters.derived import DerivedStats

from ..cogs.redage.cards.actions import OpenRest, resting_card
from ..cogs.redage.cards.gm import NextRound
from ..cogs.redage.commands.gm import next_round_by_button
from ..respond.context import Context
from ..ui.blocks import Card


def rest_card(_: Table, figures: DerivedStats, __: OpenRest) -> Card:
    return resting_card(_, figures, __)


async def next_round(ctx: Context, _: NextRound) -> None:
    await next_round_by_button(ctx, _)
