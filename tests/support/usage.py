"""With --every-control, a run fails unless its tests used each of the bot's commands and controls."""

import pytest

from scenekeeper.respond.commands import COMMANDS
from scenekeeper.respond.menus import MENUS
from scenekeeper.respond.router import HANDLERS
from tools.release.bot import loaded_bot

USED = set()


def used_command(path):
    USED.add(f"/{path}")


def used_menu(name):
    USED.add(name)


def used_control(custom_id):
    USED.add(custom_id.split(":")[1])


def pytest_addoption(parser):
    parser.addoption("--every-control", action="store_true", help=__doc__)


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    USED.update(getattr(node, "workeroutput", {}).get("used", ()))


def pytest_sessionfinish(session):
    if hasattr(session.config, "workeroutput"):
        session.config.workeroutput["used"] = sorted(USED)
    elif session.config.getoption("every_control"):
        loaded_bot()
        if unused := sorted({*(f"/{path}" for path in COMMANDS), *MENUS, *(kind.CODE for kind in HANDLERS)} - USED):
            print(f"\nNo test used these commands and controls: {', '.join(unused)}")
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
