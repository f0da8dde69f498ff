"""/redage: the GM's commands."""

from typing import Annotated

from scenekeeper_rules.core.table import Table
from scenekeeper_rules.redage import calls, fights
from scenekeeper_rules.redage.stats import Attack, Stat

from ..respond.commands import About, slash
from ..respond.context import Context
from .options import CalledOption
from .redage_options import DcOption, foes, heroes


@slash("redage npc", "GM: add NPCs to the scene", game="redage", job="npc")
async def npc(
    ctx: Context,
    name: Annotated[str, About("What it is called")],
    dc: Annotated[int | None, About("The DC to hit it and to defend against it")] = None,
    health: Annotated[int | None, About("The damage that puts it down")] = None,
    damage: Annotated[str | None, About("What its hits deal, like d8 or 2d6+1")] = None,
    count: Annotated[int, About("How many of them")] = 1,
    attack: Annotated[Attack | None, About("How it attacks, if not in melee")] = None,
    armored: Annotated[bool, About("Its armor ignores shock")] = False,
    hidden: Annotated[bool, About("Keep its health from the players")] = False,
) -> None:
    def move(table: Table) -> None:
        fights.add_npcs(table, name, dc, health, damage, count, attack=attack, armored=armored, hidden=hidden)

    await ctx.play(move, private=hidden)


@slash("redage call", "GM: call for a defense or a save", game="redage", job="harm")
async def call(
    ctx: Context,
    target: Annotated[str, About("Who must defend: a character, several with commas, or Everyone", heroes)],
    source: Annotated[str | None, About("The NPC that attacks, or the name of the danger", foes)] = None,
    attack: Annotated[Attack | None, About("The kind of attack, if not the NPC's own")] = None,
    save: Annotated[Stat | None, About("The stat that saves against a spell or hazard")] = None,
    dc: Annotated[int | None, About("The DC, if not the NPC's own")] = None,
    damage: Annotated[str | None, About("What a failure costs, like 2d6; 0 for nothing")] = None,
    surprise: Annotated[bool, About("A spell that cannot be countered")] = False,
) -> None:
    def move(table: Table) -> None:
        threat = calls.threat_from(table, source, attack, save, dc, damage, surprise=surprise)
        calls.call_defense(table, target, threat)

    await ctx.play(move)


@slash("redage ask", "GM: call for a check, which players roll by button", game="redage", job="roll")
async def ask(
    ctx: Context, stat: Annotated[Stat, About("The stat to roll")], dc: DcOption = None, character: CalledOption = None
) -> None:
    await ctx.play(lambda table: calls.call_check(table, character, stat, dc))


@slash("redage round", "GM: start the next round", game="redage", job="scene")
async def next_round(ctx: Context) -> None:
    await ctx.play(fights.next_round)
