"""`run.py`: what it starts, and Ctrl+C where it cannot replace itself with the bot."""

import asyncio
import importlib.util
import os
import signal
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.process import eventually

RUN = Path(__file__).parents[2] / "run.py"
# Windows as near as Linux comes: the event loop takes no signal handlers, and Ctrl+C goes to every process.
BOT = """
import asyncio
from scenekeeper.cli import main
from scenekeeper.hosting import life
life.run_loop = asyncio.run
def refuse(*_): raise NotImplementedError
asyncio.SelectorEventLoop.add_signal_handler = refuse
main()
"""
LAUNCHER = f"""
import os, runpy, signal, sys
os.setsid()
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.exit(runpy.run_path({str(RUN)!r})["wait_for"]([sys.executable, "-c", {BOT!r}, *sys.argv[1:]]))
"""


@pytest.mark.parametrize(("token", "command"), [("", "demo"), ("not.a.token", "run")])
def test_with_no_arguments_the_token_decides(monkeypatch, tmp_path, token, command):
    spec, started = importlib.util.spec_from_file_location("run", RUN), []
    spec.loader.exec_module(run := importlib.util.module_from_spec(spec))
    vars(run).update(PYTHON=sys.executable, set_up=lambda _: None, become=started.extend)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DISCORD_TOKEN", token)
    run.main([])
    assert started[1:] == [command]


@pytest.mark.skipif(os.name == "nt", reason="it imitates Windows with process groups")
async def test_ctrl_c_as_on_windows_lets_the_bot_finish(rig):
    launcher = await rig.launch([sys.executable, "-c", LAUNCHER])
    try:
        table = await rig.table()
        with closing(sqlite3.connect(rig.file)) as holder:
            holder.execute("BEGIN IMMEDIATE")
            rolling = asyncio.create_task(table.roll("The ford"))
            await asyncio.sleep(0)
            await table.gm.slash(table.channel, "party")
            os.killpg(launcher.pid, signal.SIGINT)
            # The roll defers after 2 s, long after an impatient launcher would have killed the bot.
            await eventually(lambda: any(waiting.ack_s for waiting in rig.discord.pending))
        await rolling
        assert await launcher.wait() == 0
    finally:
        if launcher.running:
            os.killpg(launcher.pid, signal.SIGKILL)
    assert await rig.rolls(table) == {"The ford": 1}
    assert "Traceback" not in launcher.output
