"""Karma from a bond, and from the GM's panel."""

from typing import Annotated

from scenekeeper_rules.uune.characters import karma
from scenekeeper_rules.uune.characters.karma import act_on_bond

from ....respond.commands import About, slash
from ....respond.context import Context
from ....respond.options import CharacterOption, entries_of
from ....respond.router import on
from ..cards.gm_panel import MoveKarma, OpenKarma, karma_panel
from ..cards.picker import ActOnBond, bonds_card
from .picker import back_to


@slash("bond", "Act on one of your bonds, for karma", game="uune", job="karma")
async def bond(
    ctx: Context, name: Annotated[str, About("Which bond", entries_of("bond"))], character: CharacterOption = None
) -> None:
    await ctx.play(lambda table: act_on_bond(table, character, name))


@on(ActOnBond)
async def bond_by_button(ctx: Context, control: ActOnBond) -> None:
    if not ctx.values:
        await ctx.show(lambda table: bonds_card(table, control))
        return
    await ctx.play(
        lambda table: act_on_bond(table, control.character, ctx.values[0], control.scene), then=back_to(control)
    )


@on(OpenKarma)
async def open_karma(ctx: Context, control: OpenKarma) -> None:
    await ctx.show(lambda table: karma_panel(table, control.page))


@on(MoveKarma)
async def move_karma(ctx: Context, control: MoveKarma) -> None:
    move = karma.grant_karma if control.grant else karma.take_karma
    await ctx.play(lambda table: move(table, control.character), then=lambda table: karma_panel(table, control.page))
