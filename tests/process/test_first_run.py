"""`scenekeeper run` with no token, on a real pseudo-terminal, and the doctor beside a real bot."""

import asyncio
import os
import signal
import subprocess
from contextlib import asynccontextmanager, suppress

import pytest

from tests.support.process import CACHING, SCENEKEEPER, UNSET, eventually
from tests.wire.process import SITE, Bot

pty = pytest.importorskip("pty")
TOKEN, REFUSED = "wire.typed.s3cret-_", "wire.typed.stale"


def settings(rig):
    """An environment with no token, in which the bot can reach only the stand-in."""
    inherited = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    path = os.pathsep.join(filter(None, [SITE, os.environ.get("PYTHONPATH")]))
    own = {"DATABASE_URL": rig.url, "WIRE_URL": rig.discord.url, "WIRE_TOKEN": "", "PYTHONPATH": path}
    return inherited | UNSET | CACHING | own


async def without_a_terminal(rig, *arguments, **env):
    argv, env = [*SCENEKEEPER, *arguments], settings(rig) | env
    return await asyncio.to_thread(
        subprocess.run, argv, env=env, cwd=rig.folder, input="", capture_output=True, text=True
    )


class Terminal:
    def __init__(self, descriptor, process):
        self._descriptor, self._shown, self._answered, self.process = descriptor, b"", 0, process

    @property
    def screen(self):
        with suppress(OSError):
            while chunk := os.read(self._descriptor, 4096):
                self._shown += chunk
        return self._shown.decode()

    async def answer(self, keys):
        await eventually(lambda: self.screen.count("Token:") > self._answered, lambda: self.screen, patience=90)
        self._answered += 1
        os.write(self._descriptor, keys.encode())


@asynccontextmanager
async def run_in_a_terminal(rig):
    ours, theirs = pty.openpty()
    os.set_blocking(ours, False)

    def take_the_terminal():
        # A test run that a shell started in the background has Ctrl+C ignored.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        os.login_tty(theirs)

    process = await asyncio.create_subprocess_exec(
        *SCENEKEEPER, "run", env=settings(rig), cwd=rig.folder, preexec_fn=take_the_terminal
    )
    (log := rig.folder / "log").touch()
    rig.discord.bots[TOKEN] = Bot(process, log)
    try:
        yield Terminal(ours, process)
    finally:
        await rig.discord.bots[TOKEN].kill()
        os.close(ours)
        os.close(theirs)


async def test_it_asks_until_it_has_a_token_then_saves_it_and_plays(rig):
    file = rig.folder / ".env"
    file.write_text("# Mine\nDISCORD_TOKEN=\nGAMES=uune\n")
    file.chmod(0o644)
    rig.discord.fail_next("GET", "/users/@me", 401)
    async with run_in_a_terminal(rig) as terminal:
        for pasted in ("a-client-secret", REFUSED, f" {TOKEN} "):
            await terminal.answer(f"{pasted}\n")
        await eventually(lambda: rig.discord.gateway.shards, lambda: terminal.screen, patience=90)
        table = await rig.table(players=1)
        assert table.card
        assert all(said in terminal.screen for said in ("three parts", "Discord refused", "Invite the bot"))
        assert not any(secret in terminal.screen for secret in ("a-client-secret", REFUSED, TOKEN))
    assert file.read_text() == f"# Mine\nDISCORD_TOKEN={TOKEN}\nGAMES=uune\n"
    assert file.stat().st_mode & 0o777 == 0o600

    # The doctor reads the saved token, and finds what the bot registered, until a game is added.
    assert (await without_a_terminal(rig, "doctor", "--discord")).returncode == 0
    changed = await without_a_terminal(rig, "doctor", "--discord", GAMES="uune,ubs")
    assert (changed.returncode, "commands differ" in changed.stdout) == (1, True)


async def test_ctrl_c_at_the_question_leaves_nothing(rig):
    async with run_in_a_terminal(rig) as terminal:
        await terminal.answer("\x03")
        assert await asyncio.wait_for(terminal.process.wait(), 30) != 0
        assert "Traceback" not in terminal.screen
    assert not (rig.folder / ".env").exists()


async def test_without_a_terminal_it_says_one_sentence(rig):
    refused = await without_a_terminal(rig, "run")
    (sentence,) = refused.stderr.splitlines()
    assert (refused.returncode, refused.stdout) == (1, "")
    assert sentence.startswith("DISCORD_TOKEN is not set")
