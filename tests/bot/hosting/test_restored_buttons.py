"""After a backup is put back, no button that was posted since reaches something else."""

import shutil
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from scenekeeper.hosting import backups, renumbering
from scenekeeper.store import campaigns
from scenekeeper.store.database import Database
from tests.bot.hosting.test_backups import using


@pytest.fixture(params=["by the command", "by hand"])
def way(request):
    return request.param


async def put_back(table, cli, way):
    """Stops the bot's use of the file, puts backup.db in its place, and starts a new bot."""
    database = table.services.database
    await database.close()
    if way == "by hand":
        shutil.copy("backup.db", database.file)
    else:
        assert (await cli("restore", "backup.db")).exit_code == 0
    # The old bot still has to close, and needs something to.
    table.services.database = Database(table.url)
    await table.restart()


async def test_an_old_reveal_does_not_publish_a_new_secret(table, cli, way):
    await cli("backup", "backup.db")
    first = await table.gm.slash("r", expression="d6 first", secret="gm")
    await put_back(table, cli, way)
    second = await table.gm.slash("r", expression="d6 second", secret="gm")
    stale = await table.gm.click("Reveal", first)
    assert stale.refused("out of date") or stale.refused("no longer in the log")
    assert "second" not in table.bo.screen
    assert "second" in (await table.gm.click("Reveal", second)).public


async def test_a_button_from_after_the_backup_misses_and_one_from_before_works(table, cli):
    before = await table.gm.slash("macro save", name="old", expression="d4")
    await cli("backup", "backup.db")
    lost = await table.ana.slash("macro save", name="lost", expression="d6")
    await put_back(table, cli, "by the command")
    await table.ana.slash("macro save", name="new", expression="d20")
    assert (await table.ana.click("Roll", lost)).ephemeral
    assert "Total" not in table.bo.screen
    assert "d4" in (await table.gm.click("Roll", before)).public


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
async def test_no_number_is_dealt_twice_though_one_backup_is_restored_twice(played, cli, kind, request, monkeypatch):
    def counters(connection):
        action, entity = connection.exec_driver_sql("SELECT action, next_id FROM campaign").one()
        return action, entity, campaigns.create(connection, 1, "lantern", "New")

    await cli("backup", "backup.db")
    dealt, now = [await using(played.url, counters)], max(time.time(), renumbering._CLOCK_STARTS + 10**6)
    for hours in (0, 1):
        url = f"sqlite:///{hours}.db" if kind == "sqlite" else request.getfixturevalue("postgres").new_database()
        database = Database(url)
        monkeypatch.setattr(renumbering, "time", SimpleNamespace(time=lambda hours=hours: now + 3600 * hours))
        await backups.restore(database, Path("backup.db"))
        await database.close()
        dealt.append(await using(url, counters))
    for original, once, twice in zip(*dealt, strict=True):
        assert once - original >= 100_000
        assert twice - once == 3600
