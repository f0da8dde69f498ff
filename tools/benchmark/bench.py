"""What the measures share."""

import asyncio
import os
import platform
import re
import sqlite3
import statistics
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from scenekeeper.store.database import Database
from tests.support.process import FACULTIES, WireTable, open_rig, went_through
from tests.wire import Discord, WireError

FLOOR_BOT = [sys.executable, Path(__file__).parents[2] / "tests/wire/floor_bot.py"]
PLAYERS = 4
IN_FLIGHT = 50


class Row(NamedTuple):
    """One line of the printed table: a measure, its result and its target."""

    measure: str
    result: str
    target: str = ""
    met: bool | None = None


class Bench:
    """What a measure is given, to start bots and their servers with."""

    def __init__(self, cluster=None):
        self.cluster = cluster

    @asynccontextmanager
    async def bot(self, tables):
        """The bot with its default settings, and so many servers, each with characters and an open scene."""
        async with open_rig(self.cluster and self.cluster.new_database()) as rig:
            seated = [WireTable(rig.discord, PLAYERS) for _ in range(tables)]
            # As on any day but the first, the tables exist, so the bot never loads Alembic.
            database = Database(rig.url)
            await database.open()
            await database.close()
            await rig.launch()
            await in_flight(table.begin for table in seated)
            await settle(rig)
            yield rig, seated
            # A late answer is a result, where any other breach is a fault.
            assert not [line for line in rig.discord.violations if not line.startswith("first callback")]
            assert "ERROR scenekeeper" not in rig.bot.output, rig.bot.output


@asynccontextmanager
async def floor(guilds=1):
    """The bot that does nothing, and for each server a way to make it answer."""
    async with Discord() as discord:
        servers = [discord.guild("Floor") for _ in range(guilds)]
        pings = [partial(guild.member("Pat").slash, guild.channel("play"), "ping") for guild in servers]
        await discord.launch(FLOOR_BOT)
        await in_flight(pings[:1] * 200)
        yield pings


async def settle(rig):
    """Waits until every card has caught up."""
    seen = None
    while seen != (seen := len(rig.discord.requests)):
        await asyncio.sleep(1.2)


async def in_flight(actions, width=IN_FLIGHT):
    """Runs the actions in order, so many at a time, and returns their results."""
    queue, results = iter(actions), []

    async def work():
        for action in queue:
            results.append(await action())

    await asyncio.gather(*(work() for _ in range(width)))
    return results


async def waited(action, since):
    """The seconds until the action was answered, or was given up on for missing Discord's deadline."""
    try:
        await action()
    except WireError as error:
        if not re.match("first callback|.*no answer in", str(error)):
            raise
    return time.perf_counter() - since


def faculty_rolls(tables):
    """Every faculty of every character, once, moving to the next table after each roll."""

    async def roll(table, player, name):
        reply = await table.players[player].slash(table.channel, "roll faculty", name=name)
        assert went_through(reply), reply.text
        return reply

    return [partial(roll, table, player, name) for name in FACULTIES for player in range(PLAYERS) for table in tables]


async def next_scene(table):
    await table.gm.slash(table.channel, "scene end", outcome="abandon")
    await table.start_scene()


def median_ms(replies):
    return statistics.median(reply.done_s for reply in replies) * 1000


def p99(values):
    return statistics.quantiles(values, n=100, method="inclusive")[98]


def resident_mb(bot):
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{bot.pid}/status").read_text())[1]) * 1024 / 1e6


def cpu_seconds(bot):
    user, system = Path(f"/proc/{bot.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def machine_ticks():
    """How long this machine has wanted its cores, and how much of that a virtual machine's host gave to others."""
    user, nice, system, _, _, irq, soft_irq, stolen = map(int, Path("/proc/stat").read_text().split()[1:9])
    return user + nice + system + irq + soft_irq + stolen, stolen


def describe_machine():
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return (
        f"{len(os.sched_getaffinity(0))} cores of {model[1] if model else platform.machine()}, "
        f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}; an fsync takes {_fsync_ms():.2f} ms."
    )


def _fsync_ms():
    with tempfile.TemporaryFile(buffering=0) as file:
        start = time.perf_counter()
        for _ in range(200):
            file.write(bytes(4096))
            os.fsync(file.fileno())
        return (time.perf_counter() - start) / 200 * 1000
