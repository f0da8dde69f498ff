"""The GM's panel and their NPCs."""

from typing import Annotated

from scenekeeper_rules.enemies.moves import add_by_name
from scenekeeper_rules.ubs.characters import npcs
from scenekeeper_rules.ubs.characters.stats import STATS

from ....respond.commands import About, slash
from ....respond.context import Context
from ....respond.panels import gm_panel
from ....respond.router import on
from ...scenes.cards.overflow import in_one_message
from ..cards.gm import ClearFallen, GmPage, gm_card

NpcStat = Annotated[int | None, About("This stat, if it differs from the rest")]


@slash("ubs npc", "GM: add NPCs to the scene", game="ubs", job="npc")
async def npc(
    ctx: Context,
    name: Annotated[str, About("What they are called")],
    wounds: Annotated[int | None, About("The wounds that each can take: 1, 3 or 5")] = None,
    count: Annotated[int, About("How many")] = 1,
    stat: Annotated[int | None, About("The number that they roll under; 10 by default")] = None,
    brute: NpcStat = None,
    swift: NpcStat = None,
    wits: NpcStat = None,
    heart: NpcStat = None,
    wyrd: NpcStat = None,
    recurring: Annotated[bool | None, About("They stay when the scene ends")] = None,
) -> None:
    scores = zip(STATS, (brute, swift, wits, heart, wyrd), strict=True)
    given = [("wounds", wounds), ("stat", stat), ("recurring", recurring), *scores]
    numbers = {key: str(value) for key, value in given if value is not None}
    await ctx.play(lambda table: add_by_name(table, name, numbers, count))


@on(GmPage)
async def turn_page(ctx: Context, control: GmPage) -> None:
    await ctx.show(lambda table: in_one_message(gm_card(table, control.page)))


@on(ClearFallen)
async def clear_fallen(ctx: Context, _: ClearFallen) -> None:
    await ctx.play(npcs.clear_fallen, then=gm_panel(ctx), quiet=True)
