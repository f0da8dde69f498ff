"""/wound, and the GM's panel of wounds."""

from typing import Annotated

from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.characters import wounds

from ....respond.commands import About, slash
from ....respond.context import Context
from ....respond.once import once
from ....respond.options import CharacterOption
from ....respond.router import on
from ..cards.gm_panel import ChangeWounds, OpenWounds, wounds_panel


@slash("wound", "Take a wound, or as the GM deal one", game="uune", job="harm")
async def wound(
    ctx: Context,
    count: Annotated[int, About("How many wounds")] = 1,
    projectile: Annotated[bool, About("It comes from a projectile, which some can snatch")] = False,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: wounds.wound(table, character, count, projectile=projectile))


@on(OpenWounds)
async def open_wounds(ctx: Context, control: OpenWounds) -> None:
    await ctx.show(lambda table: wounds_panel(table, control.page))


@on(ChangeWounds)
async def change_wounds(ctx: Context, control: ChangeWounds) -> None:
    def move(table: Table) -> None:
        if control.how == "heal":
            wounds.heal(table, control.character)
        else:
            wounds.wound(table, control.character, projectile=control.how == "projectile")

    await ctx.play(
        once(control, control.drawn, control.character, move), then=lambda table: wounds_panel(table, control.page)
    )
