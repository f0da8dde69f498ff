"""/metrics for Prometheus, and /health for whatever restarts the bot."""

import asyncio
import secrets
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord
from aiohttp import web
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from sqlalchemy import Connection, delete, insert

from ..client import Scenekeeper
from ..store.errors import CannotOpen, Unavailable
from ..store.tables import stashes

_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10)
_DATABASE_PATIENCE = 2
# More than an ordinary action writes.
_TRIAL_BYTES = 32_000
# SQLite may go on reusing its own files for a while on a disk that has no more room than this.
_FULL_DISK = 1_000_000


@asynccontextmanager
async def serving_metrics(bot: Scenekeeper) -> AsyncIterator[None]:
    registry = _measure(bot)

    async def metrics(_: web.Request) -> web.Response:
        return web.Response(body=generate_latest(registry), headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def health(_: web.Request) -> web.Response:
        trouble = await _trouble(bot)
        return web.Response(text=f"{trouble or 'ok'}\n", status=503 if trouble else 200)

    app = web.Application()
    app.add_routes([web.get("/metrics", metrics), web.get("/health", health)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    host, port = bot.config.metrics_host, bot.config.metrics_port
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise CannotOpen(f"Cannot serve metrics on {host}, METRICS_PORT {port}: {error.strerror}.") from error
        yield
    finally:
        await runner.cleanup()


def _measure(bot: Scenekeeper) -> CollectorRegistry:
    registry, services = CollectorRegistry(), bot.services
    ProcessCollector(registry=registry)
    handled = Histogram(
        "scenekeeper_interaction_seconds",
        "From receiving an interaction to its last answer",
        ["kind", "outcome"],
        buckets=_BUCKETS,
        registry=registry,
    )
    services.traffic.observe = lambda kind, outcome, seconds: handled.labels(kind, outcome).observe(seconds)
    for name, meaning, reading in (
        ("interactions_in_flight", "Interactions being served or waiting", lambda: len(services.traffic.in_flight)),
        ("cards_behind", "Scene cards waiting for an edit", lambda: len(services.scene_cards.behind)),
        ("guilds", "Servers on this process's shards", lambda: len(bot.guilds)),
        ("gateway_latency_seconds", "The gateway's last heartbeat, there and back", lambda: bot.latency),
    ):
        Gauge(f"scenekeeper_{name}", meaning, registry=registry).set_function(reading)
    return registry


async def _trouble(bot: Scenekeeper) -> str | None:
    shards = bot.shards.values() if isinstance(bot, discord.AutoShardedClient) else ()
    if not shards or any(shard.is_closed() for shard in shards):
        return "not connected to Discord"
    database = bot.services.database
    if database.file and shutil.disk_usage(database.file.parent).free < _FULL_DISK:
        return "the disk is full"
    try:
        async with asyncio.timeout(_DATABASE_PATIENCE):
            await database.write(_trial_write)
    except TimeoutError:
        return "the database is not answering"
    except Unavailable:
        return "the database cannot be written to"
    return None


def _trial_write(connection: Connection) -> None:
    """Adds a row and deletes it. Nothing is left, but the commit has to reach the disk."""
    key = f"health.{secrets.token_hex(8)}"
    connection.execute(
        insert(stashes).values(guild_id=0, key=key, user_id=0, body=secrets.token_hex(_TRIAL_BYTES // 2))
    )
    connection.execute(delete(stashes).where(stashes.c.guild_id == 0, stashes.c.key == key))
