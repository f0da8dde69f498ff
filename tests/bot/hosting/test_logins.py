"""Taking turns to log in, step by step."""

import asyncio

import pytest
from discord import SessionStartLimits

from scenekeeper import logins
from scenekeeper.logins import LoginTurns, pause_before_start
from scenekeeper.store.database import Database
from scenekeeper.store.logins import hold_turn
from tests.support.postgres import free_port


async def test_a_turn_keeps_other_processes_out_of_its_own_bucket_only(postgres_url):
    ours, theirs = Database(postgres_url), Database(postgres_url)
    turns, granted = LoginTurns(2, ours), []
    await turns.wait(shard=3)
    for bucket in (0, 1):
        await theirs.read(lambda db, bucket=bucket: hold_turn(db, bucket, 0, lambda: granted.append(bucket)))
    assert granted == [0]
    turns.close()
    await asyncio.gather(ours.close(), theirs.close())


async def test_shards_of_different_buckets_do_not_wait(monkeypatch):
    monkeypatch.setattr(logins, "_TURN", 3600)
    turns = LoginTurns(2, None)
    waits = [asyncio.create_task(turns.wait(shard)) for shard in range(3)]
    await asyncio.wait_for(asyncio.gather(*waits[:2]), 30)
    assert not waits[2].done()
    waits[2].cancel()
    turns.close()


async def test_a_database_that_is_down_keeps_no_shard_out(caplog):
    turns = LoginTurns(1, Database(f"postgresql://gm@127.0.0.1:{free_port()}/games"))
    await turns.wait(0)
    turns.close()
    assert "the database failed" in caplog.text


@pytest.mark.parametrize("shards", [1, 4])
def test_a_day_of_restarts_never_runs_out_of_logins(shards):
    left, seconds = 1000, 86_400
    while True:
        limits = SessionStartLimits(total=1000, remaining=left, reset_after=seconds * 1000, max_concurrency=1)
        pause = pause_before_start(limits, shards)
        assert left < 500 or pause == 0
        if (seconds := seconds - pause - 10) <= 0:
            break
        left -= shards
        assert left >= 0
