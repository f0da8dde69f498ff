import sqlite3
from contextlib import closing
from datetime import date
from itertools import compress

import pytest
from sqlalchemy import insert, select

from scenekeeper.hosting.backups import back_up_today, daily_backups
from scenekeeper.hosting.lock import file_lock
from scenekeeper.store import campaigns, pictures
from scenekeeper.store.database import Database
from scenekeeper.store.tables import metadata, stashes


async def using(url, work):
    database = Database(url)
    try:
        await database.open()
        return await database.write(work)
    finally:
        await database.close()


async def contents(url):
    tables = metadata.sorted_tables
    return await using(url, lambda db: {table.name: set(map(tuple, db.execute(select(table)))) for table in tables})


def but_for_counters(rows):
    """A restore moves each campaign's counters on."""
    columns = [name not in ("action", "next_id") for name in metadata.tables["campaign"].c.keys()]  # noqa: SIM118
    return rows | {"campaign": {tuple(compress(row, columns)) for row in rows["campaign"]}}


async def test_a_backup_taken_during_play_restores_that_moment(played, cli, tmp_path):
    then = await contents(played.url)
    assert (await cli("backup", "then.db")).exit_code == 0
    await played.bo.slash("character create", name="Osk")
    assert (await cli("backup", "now.db")).exit_code == 0

    restored = await cli("restore", "then.db", DATABASE_URL="sqlite:///now.db")

    assert but_for_counters(await contents(f"sqlite:///{tmp_path / 'now.db'}")) == but_for_counters(then)
    (replaced,) = tmp_path.glob("now.db.before-restore-*")
    assert replaced.name in restored.output
    assert await contents(f"sqlite:///{replaced}") == await contents(played.url) != then


async def test_a_backup_replaces_nothing(played, cli, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    refused = await cli("backup", "notes.txt")
    assert (refused.exit_code, (tmp_path / "notes.txt").read_text()) == (1, "mine")


async def test_there_is_no_backup_of_no_database(cli, tmp_path):
    assert "There is no database" in (await cli("backup", "backup.db")).output
    assert not list(tmp_path.iterdir())


def without_the_log_s_first_page(data):
    with closing(sqlite3.connect(":memory:")) as copy:
        # The file's header is made to say that it has no write-ahead log, which a copy in memory cannot have.
        copy.deserialize(data[:18] + b"\x01\x01" + data[20:])
        (size,) = copy.execute("PRAGMA page_size").fetchone()
        (page,) = copy.execute("SELECT rootpage FROM sqlite_master WHERE name = 'event'").fetchone()
    return data[: (page - 1) * size] + b"\xff" * size + data[page * size :]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"Dear diary" * 500, "not a database"),
        (lambda data: b"", "not a Scenekeeper database"),
        (lambda data: data[: len(data) // 2], "malformed"),
        (without_the_log_s_first_page, "damaged"),
    ],
)
async def test_a_spoiled_backup_is_refused_and_nothing_is_replaced(played, cli, tmp_path, spoil, cause):
    before, backup = await contents(played.url), tmp_path / "backup.db"
    await cli("backup", backup)
    backup.write_bytes(spoil(backup.read_bytes()))
    refused = await cli("restore", backup)
    assert refused.exit_code == 1
    assert cause in refused.output
    assert await contents(played.url) == before


@pytest.mark.parametrize("command", [("restore", "backup.db"), ("copy-to", "sqlite:///other.db")])
async def test_a_running_bot_must_be_stopped_first(played, cli, command):
    await cli("backup", "backup.db")
    with file_lock(played.services.database):
        assert "stop it first" in (await cli(*command)).output


async def test_to_postgresql_and_back(played, cli, postgres_url, tmp_path):
    def make_and_remove_a_campaign(connection):
        campaigns.remove(connection, made := campaigns.create(connection, 1, "lantern", "Brief"))
        return made

    await using(
        played.url, lambda db: db.execute(insert(stashes).values(guild_id=1, key="k", user_id=2**62, body="🎲"))
    )
    campaign = await played.gm.look(lambda table: table.campaign.id)
    await using(played.url, lambda db: pictures.keep(db, campaign, 2**62, bytes(range(256)), 1))
    last_id, original = await using(played.url, make_and_remove_a_campaign), await contents(played.url)

    copied = await cli("copy-to", postgres_url)
    assert f"verified {sum(map(len, original.values()))} rows" in copied.output
    assert await contents(postgres_url) == original
    assert "already holds campaigns" in (await cli("copy-to", postgres_url)).output
    assert await using(postgres_url, make_and_remove_a_campaign) == last_id + 1

    await cli("backup", "back.db", DATABASE_URL=postgres_url)
    back = f"sqlite:///{tmp_path / 'back.db'}"
    assert await contents(back) == original
    assert await using(back, make_and_remove_a_campaign) == last_id + 2


async def test_a_backup_restores_into_an_empty_postgresql(played, cli, postgres_url):
    await cli("backup", "backup.db")
    assert (await cli("restore", "backup.db", DATABASE_URL=f"{postgres_url}?sslmode=disable")).exit_code == 0
    assert but_for_counters(await contents(postgres_url)) == but_for_counters(await contents(played.url))


async def test_a_copy_that_reads_back_differently_is_rolled_back(played, cli, tmp_path):
    target = f"sqlite:///{tmp_path / 'target.db'}"
    meddling = "CREATE TRIGGER meddle AFTER INSERT ON event BEGIN UPDATE event SET version = 99; END"
    await using(target, lambda connection: connection.exec_driver_sql(meddling))
    assert "event did not read back" in (await cli("copy-to", target)).output
    assert not any((await contents(target)).values())


async def test_daily_backups_keep_the_newest_and_leave_other_files(played, tmp_path):
    file, others = played.services.database.file, ["mine.db", "scenekeeper-test-2020-01-01.db"]
    (tmp_path / "backups").mkdir()
    for name in others:
        (tmp_path / "backups" / name).touch()
    for day in (1, 2, 2, 5, 9):
        back_up_today(file, kept=3, today=date(2027, 1, day))
    daily = [f"scenekeeper-2027-01-0{day}.db" for day in (2, 5, 9)]
    assert sorted(path.name for path in (tmp_path / "backups").iterdir()) == sorted(daily + others)
    with closing(sqlite3.connect(daily_backups(file)[-1])) as newest:
        assert newest.execute("SELECT key FROM entity WHERE kind = 'character'").fetchall() == [("mira",)]
