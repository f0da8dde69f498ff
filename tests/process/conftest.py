import os

import pytest_asyncio

from tests.support.process import Rig, open_rig

Rig.forks = hasattr(os, "fork")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def running():
    """One bot on SQLite for a whole module, since starting it costs more than most tests. Each seats its own table."""
    async with open_rig() as rig:
        await rig.launch()
        yield rig
        assert "Traceback" not in rig.bot.output, rig.bot.output
        assert not rig.discord.unknown


@pytest_asyncio.fixture
async def rig():
    """A stand-in for Discord and a folder, with no bot yet."""
    async with open_rig() as opened:
        yield opened
