"""When the database fails, the user is told that nothing was saved, and the bot recovers by itself."""

import resource
import sqlite3
from contextlib import closing

import pytest

from scenekeeper.store.database import Database
from tests.support.process import eventually, open_rig, pool_in
from tests.support.proxy import link_to

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def assert_refused(table, name):
    reply = await table.roll(name)
    assert reply.ephemeral
    assert "Nothing was saved" in reply.text


async def assert_recovers(rig, table):
    await table.card_shows(pool_in(await table.roll("The ford")))
    assert await rig.rolls(table) == {"The ford": 1}


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit another process's files")
async def test_a_full_disk(running):
    table = await running.table()
    # Past this size no file can grow, which SQLite meets as it would a full disk. The bot's log is far smaller.
    size = running.file.with_suffix(".db-wal").stat().st_size
    before = resource.prlimit(running.bot.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
    await assert_refused(table, "The ford")
    await assert_refused(table, "The bridge")
    resource.prlimit(running.bot.pid, resource.RLIMIT_FSIZE, before)
    await assert_recovers(running, table)
    assert await running.query("PRAGMA integrity_check") == [("ok",)]


async def test_a_locked_database(running):
    table = await running.table()
    with closing(sqlite3.connect(running.file)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        assert "Hero 0" in (await table.players[0].slash(table.channel, "sheet")).text
        await assert_refused(table, "The ford")
    await assert_recovers(running, table)


async def test_postgresql_restarting(postgres):
    async with open_rig(postgres.new_database()) as rig:
        bot = await rig.launch()
        table, other = await rig.table(), await rig.table()
        await rig.discord.quiet()
        postgres.stop()
        try:
            await assert_refused(table, "The ford")
        finally:
            postgres.start()
        await assert_recovers(rig, table)
        # A restart between two actions is not even noticed.
        postgres.stop()
        postgres.start()
        await assert_recovers(rig, other)
        assert "Traceback" not in bot.output


async def test_a_stalled_link_to_postgresql(postgres_url):
    async with link_to(postgres_url) as link, open_rig(link.url) as rig:
        bot = await rig.launch()
        table = await rig.table()
        await rig.discord.quiet()
        link.stalled = True
        await assert_refused(table, "The ford")
        await eventually(lambda: "no answer for 7 s" in bot.output)
        link.mend()
        await assert_recovers(rig, table)
        assert "Traceback" not in bot.output


async def test_a_connection_lost_during_the_commit_is_not_called_unsaved(postgres_url):
    def die_at_commit(connection):
        connection.exec_driver_sql(
            "CREATE FUNCTION die() RETURNS trigger LANGUAGE plpgsql AS "
            "'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); PERFORM pg_sleep(1); RETURN NULL; END'"
        )
        connection.exec_driver_sql(
            "CREATE CONSTRAINT TRIGGER die AFTER INSERT ON action INITIALLY DEFERRED "
            "FOR EACH ROW EXECUTE FUNCTION die()"
        )

    async with open_rig(postgres_url) as rig:
        await rig.launch()
        table, database = await rig.table(), Database(postgres_url)
        await database.write(die_at_commit)
        await database.close()
        assert "look at /log before you repeat it" in (await table.roll("The ford")).text
