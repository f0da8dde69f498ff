"""Crunch Time, the Tick and timers."""

from collections.abc import Iterable
from typing import Annotated

from scenekeeper_rules.classic.scenes import clock
from scenekeeper_rules.classic.scenes.state import ClassicScene, Timer
from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.core.refusal import OutOfDate
from scenekeeper_rules.core.scene import current_scene
from scenekeeper_rules.core.table import Table

from ....respond.commands import About, Typed, slash
from ....respond.context import Context
from ....respond.once import once
from ....respond.panels import gm_panel, on_form
from ....respond.router import on
from ....ui.picks import is_hidden
from ..cards import forms
from ..cards.buttons import Tick
from ..cards.forms import SetTimer, SkipAhead
from ..cards.gm import Crunch, StopTimer


def _timers(table: Table, _: Typed) -> Iterable[str]:
    """This channel's timers, and then for a GM the others', which can be stopped from here."""
    timers = table.find(Timer, channel=None if table.actor.is_gm else table.channel)
    return dict.fromkeys(timer.name for timer in sorted(timers, key=lambda timer: timer.channel != table.channel))


@slash("task crunch", "GM: begin Crunch Time, or end it", game="classic", job="scene")
async def crunch(ctx: Context) -> None:
    await ctx.play(clock.crunch)


@on(Crunch)
async def crunch_by_button(ctx: Context, control: Crunch) -> None:
    await ctx.play(lambda table: clock.crunch(table, control.begin), then=gm_panel(ctx))


@slash("task tick", "GM: let a minute pass for tasks, stuns and timers", game="classic", job="scene")
async def tick(ctx: Context, minutes: Annotated[int, About("Outside Crunch Time, how many pass")] = 1) -> None:
    await ctx.play(lambda table: clock.tick(table, minutes))


@on(Tick)
async def tick_by_button(ctx: Context, control: Tick) -> None:
    def move(table: Table) -> None:
        with table.at(current_scene(table, ClassicScene, control.scene).channel if control.scene else None):
            clock.tick(table, clock=control.clock)

    await ctx.play(once(control, control.drawn, ctx.request.place.channel, move), then=ctx.if_private(gm_panel(ctx)))


@on_form(SkipAhead, forms.skip_form)
def _skip_ahead(table: Table, _: SkipAhead, answers: Answers) -> None:
    clock.tick(table, answers.number("minutes") or 0)


@slash("task timer", "GM: count down to something, with each Tick", game="classic", job="scene")
async def timer(
    ctx: Context,
    name: Annotated[str, About("What happens when it runs out", _timers)],
    minutes: Annotated[int, About("How long it runs; 0 stops it")],
    hidden: Annotated[bool, About("Keep it from the players")] = False,
) -> None:
    await ctx.play(lambda table: clock.set_timer(table, name, minutes, hidden=hidden), private=hidden)


@on_form(SetTimer, forms.timer_form)
def _set_timer(table: Table, _: SetTimer, answers: Answers) -> None:
    name, minutes = answers.text("name"), answers.number("minutes") or 0
    clock.set_timer(table, name, minutes, hidden=is_hidden(answers))


@on(StopTimer)
async def stop_timer(ctx: Context, _: StopTimer) -> None:
    def move(table: Table) -> None:
        # Or else a double click would go on to another channel's timer of that name.
        if not table.first(Timer, channel=table.channel, name=ctx.values[0]):
            raise OutOfDate
        clock.set_timer(table, ctx.values[0], 0)

    await ctx.play(move, then=gm_panel(ctx))
