"""A link to PostgreSQL that goes silent is given up on, and what is said of the work is true."""

import asyncio

import pytest

from scenekeeper.store import campaigns, postgres
from scenekeeper.store.database import Database
from scenekeeper.store.errors import InDoubt, Unavailable
from tests.support.proxy import link_to


@pytest.fixture
async def link(postgres_url):
    async with link_to(postgres_url) as opened:
        yield opened


@pytest.fixture
async def database(link, monkeypatch):
    monkeypatch.setattr(postgres, "SILENCE", 2)
    opened = Database(link.url)
    await opened.open()
    yield opened
    link.mend()
    await opened.close()


def found(connection):
    return campaigns.create(connection, 1, "lantern", "Brief")


def count(connection):
    return connection.exec_driver_sql("SELECT count(*) FROM campaign").scalar()


def sleep(seconds, times=1):
    return lambda connection: len([connection.exec_driver_sql(f"SELECT pg_sleep({seconds})") for _ in range(times)])


async def test_reads_and_writes_give_up_with_or_without_a_connection(database, link):
    link.stalled = True
    # One has the pool's connection, nine are connecting, and the rest wait for the pool.
    work = [asking for _ in range(7) for asking in (database.write(found), database.read(count))]
    assert [type(error) for error in await asyncio.gather(*work, return_exceptions=True)] == [Unavailable] * 14
    link.mend()
    assert await database.read(count) == 0


@pytest.mark.parametrize(("last_sent", "said", "saved"), [(b"INSERT", Unavailable, 0), (b"COMMIT", InDoubt, 1)])
async def test_only_a_commit_that_was_sent_is_in_doubt(database, link, last_sent, said, saved):
    link.stall_after = last_sent
    with pytest.raises(Unavailable) as raised:
        await database.write(found)
    assert raised.type is said
    link.mend()
    assert await database.read(count) == saved


async def test_a_caller_can_leave_a_stalled_link_sooner(database, link):
    link.stalled = True
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(database.write(found), 0.05)


async def test_work_that_keeps_being_answered_may_take_longer(database):
    assert await database.read(sleep(0.2, times=11)) == 11


async def test_a_patient_database_waits_for_a_slow_statement(database, link):
    patient = Database(link.url, patient=True)
    slow = sleep(2.3)
    hasty, waited = await asyncio.gather(database.read(slow), patient.read(slow), return_exceptions=True)
    await patient.close()
    assert (type(hasty), waited) == (Unavailable, 1)
