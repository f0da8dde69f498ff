"""/clock, and the controls that set up and move one."""

from collections.abc import Iterable
from typing import Annotated

from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.prep import clock as clocks
from scenekeeper_rules.prep.clock import Clock

from ....respond.commands import About, Typed, slash
from ....respond.context import Context, View
from ....respond.panels import by_form, gm_panel
from ....respond.router import on
from ...scenes.cards.clocks import TickClock
from ..cards.clocks import clock_card, clock_form, clocks_card
from ..cards.controls import DeleteClock, OpenClock, OpenClocks, ResetClock, StartClock, WriteClock


def _known(table: Table, _: Typed) -> Iterable[Option]:
    known = sorted(table.find(Clock), key=lambda clock: not clock.is_running) if table.actor.is_gm else []
    return (Option(clock.name, hint=f"{clock.filled} / {clock.size}") for clock in known)


def _card_of(clock_id: int) -> View:
    return lambda table: clock_card(table, clock_id)


@slash("clock", "GM: make a clock, such as an alarm that fills, or move one")
async def clock(
    ctx: Context,
    name: Annotated[str, About("A clock's name, or a new one. Alone, it ticks that clock", _known)],
    size: Annotated[int | None, About(f"The steps that fill it; {clocks.USUAL_SIZE} unless you say")] = None,
    by: Annotated[int | None, About("How far to move it, such as 2 or -1")] = None,
    hidden: Annotated[bool | None, About("Keep it from the players")] = None,
) -> None:
    await ctx.play(lambda table: clocks.set_clock(table, name, size, by, hidden))


@on(TickClock)
async def tick(ctx: Context, control: TickClock) -> None:
    clock_id = int(ctx.values[0]) if ctx.values else control.clock
    then = _card_of(clock_id) if control.in_prep else ctx.if_private(gm_panel(ctx))
    hidden = await ctx.look(lambda table: bool((known := table.maybe(Clock, clock_id)) and known.hidden))
    await ctx.play(lambda table: clocks.tick(table, clock_id, control.by), then=then, quiet=hidden)


@on(OpenClocks)
async def open_clocks(ctx: Context, control: OpenClocks) -> None:
    await ctx.show(lambda table: clocks_card(table, control.page))


@on(OpenClock)
async def open_clock(ctx: Context, _: OpenClock) -> None:
    await ctx.show(_card_of(int(ctx.values[0])))


@on(WriteClock)
async def write(ctx: Context, control: WriteClock) -> None:
    def move(table: Table) -> None:
        name, size, hidden = ctx.answers.text("name"), ctx.answers.text("size"), ctx.answers.text("readers") == "hidden"
        clocks.write_clock(table, control.clock, name, size, hidden=hidden)

    then = _card_of(control.clock) if control.clock else clocks_card
    await by_form(ctx, lambda table: clock_form(table, control), move, then)


@on(StartClock)
async def start(ctx: Context, control: StartClock) -> None:
    await ctx.play(lambda table: clocks.tick(table, control.clock, 0), then=_card_of(control.clock))


@on(ResetClock)
async def reset(ctx: Context, control: ResetClock) -> None:
    await ctx.play(lambda table: clocks.reset_clock(table, control.clock), then=_card_of(control.clock))


@on(DeleteClock)
async def delete(ctx: Context, control: DeleteClock) -> None:
    await ctx.play(lambda table: clocks.delete_clock(table, control.clock), then=clocks_card)
