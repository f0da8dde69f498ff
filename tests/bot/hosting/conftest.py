import asyncio

import pytest
from typer.testing import CliRunner

from scenekeeper.cli import app
from tests.support.process import UNSET


@pytest.fixture
def cli(tmp_path, monkeypatch, database_url):
    """Runs a command of `scenekeeper` on the test's database, in a thread because it has an event loop of its own."""
    monkeypatch.chdir(tmp_path)

    async def run(*arguments, **env):
        settings = UNSET | {"DATABASE_URL": database_url} | env
        words = [str(argument) for argument in arguments]
        return await asyncio.to_thread(CliRunner().invoke, app, words, env=settings, catch_exceptions=False)

    return run


@pytest.fixture
async def played(table):
    """A bot that is still running, with a character and an open scene."""
    await table.ana.slash("character create", name="Mira")
    await table.gm.slash("scene start", goal="Down the well")
    return table
