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


@slash("gm time", "GM: let game days pass", game="uune", job="rest")
async def time(ctx: Context, days: Annotated[int, About("How many days")]) -> None:
    await ctx.play(lambda table: pass_days(table, days))


@on(Sleep)
async def go_to_sleep(ctx: Context, control: Sleep) -> None:
    said = ctx.answers

    def night(table: Table) -> None:
        whole_party = said.text("who") == rest.PARTY
        who = None if whole_party else control.character or said.number("who")
        sleep(table, who, decimal(said.text("hours"), "number of hours"), whole_party=whole_party)
        if days := said.number("days"):
            pass_days(table, days)

    then = sheet_of(ctx, control.character) if control.character else gm_panel(ctx)
    await by_form(ctx, lambda table: rest.sleep_form(table, control), night, then)


@on(PassTime)
async def pass_time(ctx: Context, _: PassTime) -> None:
    await by_form(ctx, rest.time_form, lambda table: pass_days(table, ctx.answers.number("days") or 0), gm_panel(ctx))
