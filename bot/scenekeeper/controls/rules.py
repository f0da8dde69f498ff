"""Browsing the rules."""

from scenekeeper_rules.core.moves.tables import roll_on_table

from ..cards.buttons import BrowseRules, OpenRule, RollOnTable
from ..cards.rules import rule_card, rules_index
from ..respond.context import Context
from ..respond.router import on


@on(OpenRule)
async def open_rule(ctx: Context, control: OpenRule) -> None:
    await ctx.show(lambda table: rule_card(table, next(iter(ctx.values), control.topic), control.page))


@on(BrowseRules)
async def browse_rules(ctx: Context, control: BrowseRules) -> None:
    await ctx.show(lambda table: rules_index(table, next(iter(ctx.values), control.shelf), control.page))


@on(RollOnTable)
async def roll(ctx: Context, control: RollOnTable) -> None:
    await ctx.play(lambda table: roll_on_table(table, control.table))
