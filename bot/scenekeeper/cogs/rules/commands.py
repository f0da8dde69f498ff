"""/rules, and browsing from its card."""

from collections.abc import Iterable
from typing import Annotated

from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.reference import look_up, topics
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.tables.moves import roll_on_table

from ...respond.commands import About, Typed, slash
from ...respond.context import Context
from ...respond.options import PublicOption
from ...respond.router import on
from ...respond.tokens import new_token
from .cards import BrowseRules, OpenRule, RollOnTable, rule_card, rules_index


def _topics(table: Table, typed: Typed) -> Iterable[Option]:
    found = look_up(table, typed["topic"]) if typed.get("topic") else topics(table)
    return (Option(topic.key, topic.definition.name, topic.kind) for topic in found)


@slash("rules", "Look up a rule of this campaign's game", anywhere=True)
async def rules(
    ctx: Context,
    topic: Annotated[str | None, About("A rule, feature or table, or any word in one", _topics, narrowed=True)] = None,
    public: PublicOption = False,
) -> None:
    await ctx.show(lambda table: rule_card(table, topic) if topic else rules_index(table), public=public)


@on(OpenRule)
async def open_rule(ctx: Context, control: OpenRule) -> None:
    await ctx.show(lambda table: rule_card(table, next(iter(ctx.values), control.topic), control.page))


@on(BrowseRules)
async def browse_rules(ctx: Context, control: BrowseRules) -> None:
    await ctx.show(lambda table: rules_index(table, next(iter(ctx.values), control.shelf), control.page))


@on(RollOnTable)
async def roll(ctx: Context, control: RollOnTable) -> None:
    # A direct message has nobody to keep the result from.
    secret = bool(ctx.request.place.guild)
    await ctx.play(lambda table: roll_on_table(table, control.table, secret=secret, token=new_token()))
