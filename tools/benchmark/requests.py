"""How much play asks of PostgreSQL and of Discord."""

from statistics import median

from tests.support.requests import play_by_buttons, round_trips_of_rolls, under_the_global_limit
from tools.benchmark.bench import Row, next_scene, settle

_SCENES = 2


async def round_trips(bench):
    if not bench.cluster:
        return []
    trips = median(await round_trips_of_rolls(bench.cluster.new_database()))
    return [Row("Round trips for a roll and its card", f"{trips:g}", "at most 6", trips <= 6)]


async def global_limit(bench):
    """Counts from a restart, after which the bot holds no token."""
    async with bench.bot(tables=1) as (rig, (table,)):
        await rig.bot.stop()
        before, actions = len(rig.discord.requests), 0
        await rig.launch()
        await settle(rig)
        for _ in range(_SCENES):
            actions += await play_by_buttons(table) + 2
            await next_scene(table)
        await settle(rig)
        made = len(under_the_global_limit(rig.discord.requests[before:]))
    result = f"{made} in {actions} actions: {made / actions:.2f}"
    return [Row("Requests under the global limit, per action by buttons", result, "at most 0.25", made <= actions / 4)]
