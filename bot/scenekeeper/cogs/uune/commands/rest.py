"""Sleep and the calendar."""

from typing import Annotated

from scenekeeper_rules.core.numbers import decimal
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.resting.sleep import sleep
from scenekeeper_rules.uune.resting.time import pass_days

from ....respond.commands import About, slash
from ....respond.context import Context
from ....respond.panels import by_form, gm_panel
from ....respond.router import on
from ...characters.commands.sheet import sheet_of
from ..cards import rest
from ..cards.rest import PassTime, Sleep


@slash("gm time", "GM: let game time pass", game="uune", job="rest")
async def time(
    ctx: Context,
    days: Annotated[int | None, About("How many days")] = None,
    hours: Annotated[float | None, About("How many hours")] = None,
    minutes: Annotated[int | None, About("How many minutes")] = None,
) -> None:
    if (days, hours, minutes) == (None, None, None):
        await ctx.show(rest.time_form)
    else:
        await ctx.play(lambda table: pass_days(table, days or 0, hours or 0, minutes or 0))


@on(Sleep)
async def go_to_sleep(ctx: Context, control: Sleep) -> None:
    said = ctx.answers

    def night(table: Table) -> None:
        whole_party = said.text("who") == rest.PARTY
        who = None if whole_party else control.character or said.number("who")
        hours = decimal(said.text("hours"), "number of hours")
        sleep(table, who, hours, whole_party=whole_party, days=said.number("days") or 0)

    then = sheet_of(ctx, control.character) if control.character else gm_panel(ctx)
    await by_form(ctx, lambda table: rest.sleep_form(table, control), night, then)


@on(PassTime)
async def pass_time(ctx: Context, _: PassTime) -> None:
    said = ctx.answers

    def move(table: Table) -> None:
        hours = decimal(said.text("hours") or "0", "number of hours")
        pass_days(table, said.number("days") or 0, hours, said.number("minutes") or 0)

    await by_form(ctx, rest.time_form, move, gm_panel(ctx))
