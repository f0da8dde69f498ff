"""Sleep and the calendar by button."""

from scenekeeper_rules.core.numbers import decimal
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.between.sleep import sleep
from scenekeeper_rules.uune.between.time import pass_days

from ...cards.uune import rest
from ...cards.uune.prep_buttons import PassTime, Sleep
from ...respond.context import Context
from ...respond.router import on
from ..forms import by_form
from ..scene import gm_panel
from ..sheet import sheet_of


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
