#!/usr/bin/env python3
"""Sets Scenekeeper up in .venv and runs it. It needs nothing but Python 3.11 or newer.

python3 run.py              the bot if there is a DISCORD_TOKEN, else the demo table
python3 run.py test         lint, types, import rules and tests; further arguments go to pytest
python3 run.py benchmark    speed and memory, beside a bot that does nothing
python3 run.py trials       kill -9 at random moments under load
python3 run.py soak         random play in each game; takes --game, --steps and --seed
python3 run.py ...          any scenekeeper command, such as: demo --game ubs
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")
# The module of `tools` that each of these commands runs.
TOOLS = {"benchmark": "benchmark", "trials": "trials", "soak": "random_play"}


def set_up(extras):
    """Installs these extras, unless they are there and nothing that decides what is installed has changed."""
    inputs = [str(ROOT), sys.version, *((ROOT / name).read_text() for name in ("pyproject.toml", "constraints.txt"))]
    fingerprint = hashlib.sha256("\n".join(inputs).encode()).hexdigest()
    record = VENV / "installed.txt"
    noted = record.read_text().split() if record.exists() else []
    if fingerprint in noted and set(extras) <= set(noted):
        return
    print("Installing Scenekeeper in .venv. This happens once and takes a minute or two.", flush=True)
    try:
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not make {VENV} ({error}). On Debian or Ubuntu, install python3-venv first.")
    install = ["install", "--quiet", "--disable-pip-version-check", "--constraint", "constraints.txt"]
    if subprocess.call([PYTHON, "-m", "pip", *install, "--editable", f".[{','.join(extras)}]"], cwd=ROOT):
        sys.exit("pip could not install Scenekeeper; its reason is above. Run this again to retry.")
    record.write_text(" ".join([fingerprint, *extras]))


def check(pytest_arguments):
    """Runs every check, even after one has failed. The others run beside the tests, and report after them."""
    # More than the cores, because many tests spend much of their time waiting.
    workers = min((os.cpu_count() or 1) + 2, 8)
    spread = [f"--numprocesses={workers}", "--dist=loadfile", "--no-loadscope-reorder"]
    tests = ["pytest", *spread, *(pytest_arguments or ["--every-control"])]
    others = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports", "--no-logo"]]
    with ThreadPoolExecutor(1) as beside:
        held_back = beside.map(partial(run_program, stdout=subprocess.PIPE, stderr=subprocess.STDOUT), others)
        print(f"\n$ {' '.join(tests)}", flush=True)
        failed = [tests] if run_program(tests).returncode else []
        for command, done in zip(others, held_back, strict=True):
            print(f"\n$ {' '.join(command)}", flush=True)
            sys.stdout.buffer.write(done.stdout)
            sys.stdout.flush()
            if done.returncode:
                failed.append(command)
    if failed:
        sys.exit(f"\nFailed: {'; '.join(map(' '.join, failed))}")
    print("\nAll checks passed.")


def run_program(command, **options):
    # Without a bytecode cache, each of the many processes that the tests start would compile the whole bot.
    caching = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    return subprocess.run([PROGRAMS / command[0], *command[1:]], cwd=ROOT, env=caching, **options)


def has_token():
    """Asks the bot's own settings, so that .env is read in one way only."""
    question = "from scenekeeper.settings import Token; raise SystemExit(not Token().token)"
    return subprocess.call([PYTHON, "-c", question]) == 0


def wait_for(argv):
    """Runs a program to its end and returns its exit code. Ctrl+C reaches it too, and is left for it to handle."""
    # Python's own handler would have the program killed, and SIG_IGN would be passed on to it.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(argv)


def become(argv):
    """Replaces this process where the system can, so that Ctrl-C and SIGTERM reach the program itself."""
    if os.name == "nt":
        sys.exit(wait_for(argv))
    os.execv(argv[0], argv)


def main(arguments):
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is run by whatever Python the user has
        sys.exit(f"Scenekeeper needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    command, rest = "".join(arguments[:1]), arguments[1:]
    if command in ("-h", "--help"):
        print(__doc__)
        return
    set_up(["demo", "postgres", "dev"] if command in ("test", *TOOLS) else ["demo", "postgres"])
    if command == "test":
        check(rest)
    elif command in TOOLS:
        os.chdir(ROOT)
        become([PYTHON, "-m", f"tools.{TOOLS[command]}", *rest])
    else:
        if not command or command.startswith("-"):
            arguments = ["run" if has_token() else "demo", *arguments]
        become([str(PROGRAMS / "scenekeeper"), *arguments])


if __name__ == "__main__":
    main(sys.argv[1:])
