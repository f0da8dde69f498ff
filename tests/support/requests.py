"""Counting what play asks of PostgreSQL, and of the requests that Discord allows a bot each second."""

import asyncio
import re

from tests.support.process import FACULTIES, eventually, open_rig, pool_in
from tests.support.proxy import link_to

_PAUSE = 0.05


def under_the_global_limit(requests):
    """Those that are made with the bot's own token."""
    return [(method, path) for method, path in requests if not re.match("/(interactions|webhooks)/", path)]


async def round_trips_of_rolls(url):
    """For each of 15 rolls, the round trips of the roll, of its card and of remembering its message."""
    async with link_to(url) as link, open_rig(link.url) as rig:
        await rig.launch(CARD_PAUSE=str(_PAUSE))
        table, trips = await rig.table(players=3), []
        for name in FACULTIES:
            for player in table.players:
                before = await _once_still(link)
                await table.card_shows(pool_in(await player.slash(table.channel, "roll faculty", name=name)))
                trips.append(await _once_still(link) - before)
        return trips


async def _once_still(link):
    seen = None
    while seen != (seen := link.round_trips):
        await asyncio.sleep(4 * _PAUSE)
    return seen


async def play_by_buttons(table):
    """Each player rolls each faculty from the card and adds 1 to one. It returns the number of actions."""
    actions = 0
    for player in table.players:
        for name in FACULTIES:
            picker = await player.click(table.card, "Roll")
            before = pool_in(table.card)
            await player.select(picker.message, "Pick resources to roll", [name])
            await eventually(lambda before=before: pool_in(table.card) != before)
            actions += 1
        before = pool_in(table.card)
        await player.click(table.channel.messages[-1], "+1")
        await table.card_shows(before + 1)
        actions += 1
    return actions
