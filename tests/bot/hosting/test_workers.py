import asyncio
import multiprocessing
import os
from concurrent.futures.process import BrokenProcessPool

import pytest

from scenekeeper import workers as module
from scenekeeper.workers import Workers, working_for
from scenekeeper_rules.core.refusal import Refusal
from tests.support.jobs import time_out, wait_for
from tests.support.process import eventually


@pytest.fixture
def workers():
    made = Workers(limit=120)
    yield made
    made.close()


@pytest.fixture
def jobs(monkeypatch):
    """Stands in for the processes. Each job is a name, and runs until it is finished from here."""

    class Jobs(dict):
        async def ask(self, run, server, *names):
            with working_for(server):
                asked.extend(asyncio.create_task(run(str, name)) for name in names)
            await self.settle()

        async def finish(self, name):
            self.pop(name).set()
            await self.settle()

        async def settle(self):
            for _ in range(10):
                await asyncio.sleep(0)

    async def run(_, job):
        await running.setdefault(job(), asyncio.Event()).wait()

    running, asked = Jobs(), []
    monkeypatch.setattr(module._Worker, "run", run)
    return running


def children():
    return {child.pid: child for child in multiprocessing.active_children()}


async def test_servers_take_turns_at_long_work_and_leave_room_for_short(workers, jobs):
    await jobs.ask(workers.run_long, 1, "a1", "a2", "a3", "a4")
    await jobs.ask(workers.run_long, 2, "b1", "b2")
    await jobs.ask(workers.run_long, 3, "c1")
    await jobs.ask(workers.run, 1, "odds")
    assert set(jobs) == {"a1", "b1", "odds"}
    await jobs.finish("odds")
    started = []
    for name in ("a1", "b1", "c1", "a2", "b2", "a3", "a4"):
        before = set(jobs)
        await jobs.finish(name)
        started += set(jobs) - before
    assert started == ["c1", "a2", "b2", "a3", "a4"]


async def test_one_server_cannot_take_every_worker_with_short_work(workers, jobs):
    await jobs.ask(workers.run, 1, "a1", "a2", "a3")
    await jobs.ask(workers.run, 2, "b1")
    assert set(jobs) == {"a1", "b1"}
    for name in ("b1", "a1", "a2", "a3"):
        await jobs.finish(name)


async def test_a_command_asks_as_its_server(table, monkeypatch):
    async def run(_, job):
        servers.append(module._server.get())
        raise Refusal("Noted.")

    servers = []
    monkeypatch.setattr(module._Worker, "run", run)
    await table.ana.slash("odds", expression="d6")
    assert servers == [table.guild.id]


async def test_an_idle_worker_that_was_killed_is_replaced_unnoticed(workers):
    first = await workers.run(os.getpid)
    assert await workers.run(os.getpid) == first
    children()[first].kill()
    assert await workers.run(os.getpid) != first


async def test_a_job_that_kills_its_worker_fails_alone(workers, tmp_path):
    other = asyncio.create_task(workers.run_long(wait_for, tmp_path / "go"))
    await eventually((tmp_path / "go.pid").exists)
    with pytest.raises(BrokenProcessPool):
        await workers.run(os._exit, 1)
    assert int((tmp_path / "go.pid").read_text()) in children()
    (tmp_path / "go").touch()
    assert await other == "go"


async def test_a_job_past_its_limit_is_refused_and_its_process_ended(workers, tmp_path):
    stuck = await workers.run(os.getpid)
    workers.long_limit = 0.2
    with pytest.raises(Refusal, match=r"0\.2 seconds"):
        await workers.run_long(wait_for, tmp_path / "never")
    await eventually(lambda: stuck not in children())
    workers.long_limit = 120
    assert await workers.run_long(os.getpid) != stuck


async def test_a_job_that_times_out_by_itself_is_not_called_late(workers):
    with pytest.raises(TimeoutError):
        await workers.run(time_out)


@pytest.mark.skipif(not hasattr(os, "nice"), reason="Windows has no niceness")
async def test_a_worker_lowers_its_priority_once(workers):
    assert [await workers.run(os.nice, 0) for _ in range(2)] == [min(os.nice(0) + 5, 19)] * 2
