"""The bot's process, started so that it can reach only the stand-in."""

import asyncio
import contextlib
import os
import re
import shutil
import signal
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from .base import WireError
from .forking import ForkedProcess

SITE = str(Path(__file__).with_name("site"))
Pathlike = str | os.PathLike[str]


class Bot:
    def __init__(self, process: asyncio.subprocess.Process | ForkedProcess, log: Path) -> None:
        self._process, self._log, self.pid = process, log, process.pid
        self._final: str | None = None
        self.shards: set[int] = set()  # those that were sent READY
        self.expected_shards = 1

    @property
    def running(self) -> bool:
        return self._process.returncode is None

    @property
    def output(self) -> str:
        return self._log.read_text(errors="replace") if self._final is None else self._final

    async def wait(self) -> int:
        code = await self._process.wait()
        self._final = self.output
        self._log.unlink(missing_ok=True)
        return code

    async def kill(self) -> int:
        return await self._end(signal.SIGKILL)

    async def stop(self) -> int:
        try:
            return await asyncio.wait_for(self._end(signal.SIGTERM), 15)
        except TimeoutError:
            await self.kill()
            raise WireError(f"the bot was still running 15 s after SIGTERM\n{self.output}") from None

    async def _end(self, number: int) -> int:
        if self.running:
            with contextlib.suppress(ProcessLookupError):
                os.kill(self.pid, number)
        return await self.wait()


async def start(
    argv: Sequence[Pathlike], env: Mapping[str, str], cwd: Pathlike | None, url: str, token: str, preload: Sequence[str]
) -> Bot:
    words = [os.fspath(word) for word in argv]
    full = {key: value for key, value in os.environ.items() if key != "DATABASE_URL"} | dict(env)
    full = {key: value for key, value in full.items() if not key.lower().endswith("_proxy")}
    full["PYTHONPATH"] = os.pathsep.join(filter(None, [SITE, full.get("PYTHONPATH")]))
    # The token stays empty unless sitecustomize runs, so a bot that escaped the redirect has none to log in with.
    full |= {"WIRE_URL": url, "WIRE_TOKEN": token, "DISCORD_TOKEN": "", "PYTHONUNBUFFERED": "1"}
    path = full.get("PATH")
    program = shutil.which(Path(cwd or "", words[0]).absolute() if os.sep in words[0] else words[0], path=path)
    if program is None:
        raise WireError(f"{words[0]} is not an executable")
    with Path(program).open(errors="ignore") as file:
        shebang = file.readline() if file.read(2) == "#!" else ""
    if re.search(r"python[\d.]*(\s+-[XW]\s+\S+|\s+-\S+)*\s+-[a-zA-Z]*[IES]", " ".join([shebang, *words])):
        raise WireError("refusing to launch: Python's -I, -E and -S would skip the redirect to the stand-in")
    with tempfile.NamedTemporaryFile(prefix="wire-", suffix=".log", delete=False) as log:
        if preload:
            return Bot(ForkedProcess(preload, words, full, os.fspath(cwd or Path.cwd()), log.name), Path(log.name))
        process = await asyncio.create_subprocess_exec(
            program, *words[1:], env=full, cwd=cwd, stdin=asyncio.subprocess.DEVNULL, stdout=log, stderr=log
        )
    return Bot(process, Path(log.name))
