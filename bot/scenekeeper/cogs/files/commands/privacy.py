"""The commands /privacy export and /privacy delete, and the button that confirms a deletion."""

from dataclasses import replace
from functools import partial

from scenekeeper_rules.core.names import counted, listed

from ....games import load_games
from ....play.files.people import erase_traces, export_person, find_traces
from ....play.request import GameRegistry
from ....respond.card_drawing import CardLocation
from ....respond.commands import group, slash
from ....respond.context import Context
from ....respond.router import on
from ....store import people
from ....ui.blocks import Card
from ..cards.parts import pictures_note
from ..cards.privacy import DeleteMyData, delete_my_data_card, my_data_card
from .campaigns import sendable

group("privacy", "What the bot keeps about you")


@slash("privacy export", "Download what the bot keeps about you, from every server", anywhere=True)
async def export(ctx: Context) -> None:
    await send_my_data(ctx)


@slash("privacy delete", "Delete what the bot keeps about you, in every server. It asks first", anywhere=True)
async def delete(ctx: Context) -> None:
    await ctx.send(delete_my_data_card())


async def send_my_data(ctx: Context) -> None:
    url, most = ctx.services.database.url, ctx.interaction.filesize_limit
    made = await ctx.services.workers.run_long(export_person, url, ctx.request.actor.user, most)
    await ctx.send(my_data_card([sendable(ctx, "my data", made), pictures_note(made)]))


@on(DeleteMyData)
async def delete_my_data(ctx: Context, _: DeleteMyData) -> None:
    services, user = ctx.services, ctx.request.actor.user
    # A game that is switched off must forget them too.
    dormant = {game.rules.key: game.rules for game in load_games(services.house.switched_off)}
    request = replace(ctx.request, house=GameRegistry({**services.house.games, **dormant}))
    find = partial(services.workers.run_long, find_traces, services.database.url, user, dict(request.house.games))
    found = await find()
    for traces in found:
        await erase_traces(services.database, request, traces, find)
        for channel in traces.live_channels:
            services.scene_cards.refresh(CardLocation(traces.guild, traces.campaign, channel))
    await services.database.write(lambda connection: people.drop_loose_rows(connection, user))
    if missing := [traces.missing_game for traces in found if traces.missing_game]:
        said = (
            f"Your data is deleted, except in {counted(len(missing), 'campaign')} whose game this bot no longer has. "
            "Your name, id, characters and typed text are still there. "
            f"Ask whoever runs the bot to install {listed(sorted(set(missing)))}, then use /privacy delete again."
        )
    else:
        said = f"Your data is deleted. It was in {counted(len(found), 'campaign')}."
    await ctx.send(Card(said))
