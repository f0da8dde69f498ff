import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support.process import eventually
from tools.trials import run_trials


async def test_a_few_kills_lose_nothing(rig):
    tally = await run_trials(rig, kills=3, seed=0)
    assert tally.answered > 0
    assert tally.cut_off > 0


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
async def test_a_killed_bot_leaves_no_worker_behind(rig):
    def living():
        for file in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError):
                state, parent = file.read_text().rpartition(")")[2].split()[:2]
                if state != "Z":
                    yield file.parent.name, int(parent)

    bot, table = await rig.launch(), await rig.table(players=0)
    await table.gm.slash(table.channel, "odds", expression="2d6")
    workers = {pid for pid, parent in living() if parent == bot.pid}
    assert workers
    await bot.kill()
    await eventually(lambda: workers.isdisjoint(dict(living())))
