"""The controls of a page's traits."""

from scenekeeper_rules.core.table import Table
from scenekeeper_rules.journal import editing

from ....respond.context import Context
from ....respond.panels import by_form
from ....respond.router import on
from ..cards.controls import OpenTraits
from ..cards.traits import RemoveTraits, WriteTrait, trait_form, traits_card


@on(OpenTraits)
async def open_traits(ctx: Context, control: OpenTraits) -> None:
    await ctx.show(lambda table: traits_card(table, control.page, control.part))


@on(WriteTrait)
async def write_trait(ctx: Context, control: WriteTrait) -> None:
    def move(table: Table) -> None:
        label, text, readers = map(ctx.answers.text, ("label", "text", "readers"))
        editing.write_trait(table, control.page, control.position, label, text, secret=readers == "gms")

    await by_form(
        ctx,
        lambda table: trait_form(table, control),
        move,
        lambda table: traits_card(table, control.page, control.part),
    )


@on(RemoveTraits)
async def remove_traits(ctx: Context, control: RemoveTraits) -> None:
    await ctx.play(
        lambda table: editing.remove_traits(table, control.page, [int(value) for value in ctx.values]),
        then=lambda table: traits_card(table, control.page, control.part),
    )
