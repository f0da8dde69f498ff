"""Spending stamina and using features, by button."""

from scenekeeper_rules.core.party import acting
from scenekeeper_rules.core.questions import Answers, Pick, Question
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.scenes.state import Roll
from scenekeeper_rules.uune.sheet import Hero
from scenekeeper_rules.uune.spending import payer_for, spend
from scenekeeper_rules.uune.use import coded, use_coded

from ...cards.blocks import Form
from ...cards.uune.buttons import BuyKarma, OpenPicker, OpenSpending, Spend, UseFeature
from ...cards.uune.spending import spending_card
from ...respond.context import Context
from ...respond.router import on
from ..sheet import sheet_of
from .rolling import back_to


@on(Spend)
async def spend_on_roll(ctx: Context, control: Spend) -> None:
    def move(table: Table) -> None:
        payer = control.payer or payer_for(table, table.get(Roll, control.roll))
        spend(table, payer, control.on, control.roll, purse=control.purse)

    await ctx.play(move, then=(lambda table: spending_card(table, control.roll)) if control.payer else None)


@on(OpenSpending)
async def open_spending(ctx: Context, control: OpenSpending) -> None:
    await ctx.show(lambda table: spending_card(table, int(ctx.values[0]) if ctx.values else control.roll))


@on(BuyKarma)
async def buy_karma(ctx: Context, control: BuyKarma) -> None:
    await ctx.play(
        lambda table: spend(table, control.character, "buy-karma", purse=control.purse),
        then=sheet_of(ctx, control.character),
    )


@on(UseFeature)
async def use_feature(ctx: Context, control: UseFeature) -> None:
    control = control.but(code=control.code or ctx.values[0])

    def form(table: Table) -> Form:
        hero = acting(table, Hero, control.character)
        chosen = coded(table, hero, control.code)
        return Form(chosen.entry.name, control, chosen.ability.asks(table, hero, chosen.entry))

    asked = await ctx.look(form)
    if asked.questions and not ctx.submitted:
        await ctx.send(asked)
        return
    target, choice = _target(ctx.answers, *asked.questions), ctx.answers.text("choice")
    then = sheet_of(ctx, control.character) if control.on_sheet else back_to(OpenPicker(character=control.character))
    await ctx.play(lambda table: use_coded(table, control.character, control.code, target, choice), then=then)


def _target(answers: Answers, *questions: Question) -> str | int | None:
    """A character picked from a list comes as an id, and anything else as a name."""
    target = answers.text("target")
    options = (option for q in questions if isinstance(q, Pick) and q.key == "target" for option in q.options)
    is_id = target.isdecimal() and any(option.value == target != option.label for option in options)
    return int(target) if is_id else target or None
