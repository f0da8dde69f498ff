"""What whoever runs the bot can see of it: the log, the metrics and the health check."""

import resource
import sqlite3
from contextlib import closing

import aiohttp
import pytest
import pytest_asyncio
from prometheus_client.parser import text_string_to_metric_families

from tests.support.postgres import free_port
from tests.support.process import eventually, open_rig

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def running():
    async with open_rig() as rig:
        rig.port = free_port()
        await rig.launch(METRICS_PORT=str(rig.port), LOG_LEVEL="debug")
        yield rig


async def fetch(rig, path):
    async with aiohttp.ClientSession() as session, session.get(f"http://127.0.0.1:{rig.port}{path}") as response:
        return response.status, await response.text()


async def handled(rig, outcome):
    _, page = await fetch(rig, "/metrics")
    samples = (sample for family in text_string_to_metric_families(page) for sample in family.samples)
    return sum(s.value for s in samples if s.name.endswith("_seconds_count") and s.labels["outcome"] == outcome)


async def test_metrics_count_what_was_done_and_refused(running):
    table = await running.table()
    await running.discord.quiet()
    done, refused = await handled(running, "done"), await handled(running, "refused")
    for _ in range(3):
        await table.roll("The ford")
    await running.discord.quiet()
    assert (await handled(running, "done") - done, await handled(running, "refused") - refused) == (1, 2)


async def test_health_follows_the_database(running):
    assert await fetch(running, "/health") == (200, "ok\n")
    with closing(sqlite3.connect(running.file)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        assert await fetch(running, "/health") == (503, "the database is not answering\n")
    assert await fetch(running, "/health") == (200, "ok\n")


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit another process's files")
async def test_health_fails_while_the_disk_is_full(running):
    await running.table()
    await running.discord.quiet()
    # Past this size no file can grow, which SQLite meets as it would a full disk.
    size = running.file.with_suffix(".db-wal").stat().st_size
    before = resource.prlimit(running.bot.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
    full = await fetch(running, "/health")
    resource.prlimit(running.bot.pid, resource.RLIMIT_FSIZE, before)
    assert full == (503, "the database cannot be written to\n")
    assert await fetch(running, "/health") == (200, "ok\n")
    assert await running.query("SELECT key FROM stash WHERE guild_id = 0") == []


async def test_the_log_holds_no_token_and_nothing_that_was_typed(running):
    table = await running.table()
    await table.roll("The duke's secret")
    with closing(sqlite3.connect(running.file)) as vandal, vandal:
        # Pydantic quotes the value that it refuses.
        vandal.execute("UPDATE entity SET body = json_set(body, '$.xp', 'duke') WHERE kind = 'character'")
        vandal.execute("UPDATE campaign SET mark = NULL")
    reply = await table.roll("The duke's other secret")
    reference = reply.text.split("error ")[1].split()[0]
    log = running.bot.output
    assert f"Error {reference}" in log
    assert "ValidationError" in log
    assert not [
        text for text in ("duke", "Hero 0", *running.discord.bots, *running.discord.interactions) if text in log
    ]


async def test_the_first_start_of_a_day_makes_a_backup(running):
    assert len(await eventually(lambda: list(running.folder.glob("backups/scenekeeper-*.db")))) == 1
