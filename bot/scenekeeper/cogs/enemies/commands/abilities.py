"""The controls that use an enemy's ability."""

from scenekeeper_rules.core.table import Table
from scenekeeper_rules.enemies.moves import use_ability

from ....respond.context import Context
from ....respond.once import once
from ....respond.panels import gm_panel
from ....respond.router import on
from ..cards.abilities import abilities_card, has_a_choice, target_card
from ..cards.controls import ChooseUser, OpenAbilities, UseAbility


@on(OpenAbilities)
async def open_abilities(ctx: Context, control: OpenAbilities) -> None:
    await ctx.show(lambda table: abilities_card(table, control.page))


@on(ChooseUser)
async def choose_user(ctx: Context, control: ChooseUser) -> None:
    await ctx.show(lambda table: target_card(table, control.page, control.ability, ctx.values[0]))


@on(UseAbility)
async def use(ctx: Context, control: UseAbility) -> None:
    if control.target is None and not ctx.values and await ctx.look(lambda table: has_a_choice(table, control)):
        await ctx.show(lambda table: target_card(table, control.page, control.ability))
        return
    targets = [control.target] if control.target else [int(value) for value in ctx.values]

    def move(table: Table) -> None:
        use_ability(table, control.page, control.ability, targets, control.by)

    await ctx.play(once(control, control.drawn, control.page, move), then=gm_panel(ctx))
