"""/privacy export and delete."""

from scenekeeper_rules.core.names import counted

from ...cards.blocks import Card
from ...cards.files.buttons import DeleteMyData
from ...cards.files.privacy import my_data_card
from ...play.files.people import erase_traces, export_person, find_traces
from ...respond.context import Context
from ...respond.router import on
from ...respond.scene_cards import Spot
from ...store import people
from .campaigns import sendable


async def send_my_data(ctx: Context) -> None:
    made = await ctx.services.workers.run_long(export_person, ctx.services.database.url, ctx.request.actor.user)
    await ctx.send(my_data_card(sendable(ctx, "my data", made)))


@on(DeleteMyData)
async def delete_my_data(ctx: Context, _: DeleteMyData) -> None:
    services, user = ctx.services, ctx.request.actor.user
    found = await services.workers.run_long(find_traces, services.database.url, user)
    for traces in found:
        await erase_traces(services.database, ctx.request, traces)
        for channel in traces.live_channels:
            services.scene_cards.refresh(Spot(traces.guild, traces.campaign, channel))
    await services.database.write(lambda connection: people.drop_loose_rows(connection, user))
    await ctx.send(Card(f"Your data is deleted. It was in {counted(len(found), 'campaign')}."))
