"""/task: what the GM does in Uune Classic."""

from collections.abc import Iterable
from typing import Annotated

from scenekeeper_rules.classic import clock, growth, stage, starting
from scenekeeper_rules.classic.sheet import Sheet
from scenekeeper_rules.classic.state import Timer
from scenekeeper_rules.core.table import Table

from ..respond.commands import About, Typed, slash
from ..respond.context import Context
from .options import all_characters
from .task import busy_characters


def _timers(table: Table, _: Typed) -> Iterable[str]:
    return (timer.name for timer in table.find(Timer, channel=table.channel))


def _npcs_off_stage(table: Table, _: Typed) -> Iterable[str]:
    return (npc.name for npc in table.find(Sheet) if npc.role == "npc" and npc.channel != table.channel)


@slash("task crunch", "GM: begin Crunch Time, or end it", game="classic", job="scene")
async def crunch(ctx: Context) -> None:
    await ctx.play(clock.crunch)


@slash("task tick", "GM: let a minute pass for tasks, stuns and timers", game="classic", job="scene")
async def tick(ctx: Context, minutes: Annotated[int, About("Outside Crunch Time, how many pass")] = 1) -> None:
    await ctx.play(lambda table: clock.tick(table, minutes))


@slash("task timer", "GM: count down to something, with each Tick", game="classic", job="scene")
async def timer(
    ctx: Context,
    name: Annotated[str, About("What happens when it runs out", _timers)],
    minutes: Annotated[int, About("How long it runs; 0 stops it")],
    hidden: Annotated[bool, About("Keep it from the players")] = False,
) -> None:
    await ctx.play(lambda table: clock.set_timer(table, name, minutes, hidden=hidden), private=hidden)


@slash("task npc", "GM: add NPCs to the scene", game="classic", job="npc")
async def npc(
    ctx: Context,
    name: Annotated[str, About("A new name, or one from an earlier scene", _npcs_off_stage)],
    defense: Annotated[int | None, About("Their Defense, if not 5")] = None,
    count: Annotated[int, About("How many of them")] = 1,
) -> None:
    await ctx.play(lambda table: stage.add_npcs(table, name, defense, count))


@slash("task nearby", "GM: say what lies nearby, for anyone to use", game="classic", job="scene")
async def nearby(ctx: Context, names: Annotated[str, About("Things, with commas between")]) -> None:
    await ctx.play(lambda table: stage.add_nearby(table, names))


@slash("task set", "GM: set a task's Time or Buffer, or hide or reveal the Buffer", game="classic", job="scene")
async def set_(
    ctx: Context,
    character: Annotated[str, About("Whose task", busy_characters)],
    time: Annotated[int | None, About("Its new Time")] = None,
    buffer: Annotated[int | None, About("Its new Buffer")] = None,
    hidden: Annotated[bool | None, About("Whether the Buffer is kept from the players")] = None,
) -> None:
    await ctx.play(lambda table: starting.adjust(table, character, time, buffer, hidden), private=buffer is not None)


@slash("task level", "GM: give the party a level", game="classic", job="grow")
async def level(
    ctx: Context, character: Annotated[str | None, About("Only this character", all_characters)] = None
) -> None:
    await ctx.play(lambda table: growth.level_up(table, character))
