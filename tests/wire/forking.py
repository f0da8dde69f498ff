"""Starting a Python program by forking a server that has already imported it, which is ten times as quick.

Run as a script, this file is that server. It answers each line of JSON with another, and ends with its input.
"""

import asyncio
import atexit
import gc
import json
import os
import runpy
import subprocess
import sys
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

_GUARD = Path(__file__).with_name("site") / "sitecustomize.py"


class ForkedProcess:
    """`python -m module arguments`, with as much of asyncio's `Process` as a `Bot` needs."""

    def __init__(self, preload: Sequence[str], words: Sequence[str], env: Mapping[str, str], cwd: str, log: str):
        python, flag, *argv = words
        assert (python, flag) == (sys.executable, "-m"), f"{words} cannot be forked"
        self._server, self._code = _server(*preload), None
        self.pid: int = self._ask(argv=argv, env=env, cwd=cwd, log=log)

    @property
    def returncode(self) -> int | None:
        if self._code is None:
            self._code = self._ask(poll=self.pid)
        return self._code

    async def wait(self) -> int:
        while (code := self.returncode) is None:
            await asyncio.sleep(0.05)
        return code

    def _ask(self, **request: Any) -> Any:
        print(json.dumps(request), file=self._server.stdin, flush=True)
        return json.loads(self._server.stdout.readline())


@cache
def _server(*preload: str) -> subprocess.Popen[str]:
    # With -P, this folder's modules do not hide others of the same name.
    argv, env = [sys.executable, "-u", "-P", __file__, *preload], os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    server = subprocess.Popen(argv, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    atexit.register(server.communicate)
    return server


def _serve(preload: Sequence[str]) -> None:
    gc.disable()
    for name in preload:
        import_module(name)
    gc.freeze()
    gc.enable()
    for request in map(json.loads, sys.stdin):
        if "poll" in request:
            ended, status = os.waitpid(request["poll"], os.WNOHANG)
            print(json.dumps(os.waitstatus_to_exitcode(status) if ended else None))
        elif pid := os.fork():
            print(pid)
        else:
            _become(**request)
            return


def _become(argv: list[str], env: dict[str, str], cwd: str, log: str) -> None:
    with Path(os.devnull).open() as nothing, Path(log).open("a") as output:
        for descriptor, file in enumerate((nothing, output, output)):
            os.dup2(file.fileno(), descriptor)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    runpy.run_path(str(_GUARD))
    sys.argv = argv
    runpy.run_module(argv[0], run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    _serve(sys.argv[1:])
