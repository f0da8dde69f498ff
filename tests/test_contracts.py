"""The import contracts take a fifth game as they are, and hold it apart from the other games."""

import shutil

import pytest

from tests.support.fresh import ROOT, path_with, python

SOURCES = ("bot", "rules", "data")
FIFTH = {
    "rules/scenekeeper_rules/fifth/__init__.py": "from .game import GAME",
    "rules/scenekeeper_rules/fifth/game.py": "from scenekeeper_rules import Game\nfrom ..core.table import Table",
    "bot/scenekeeper/cogs/fifth/__init__.py": "from . import commands",
    "bot/scenekeeper/cogs/fifth/cards.py": "from ..scenes.cards.game import GameCards\nimport scenekeeper_rules.fifth",
    "bot/scenekeeper/cogs/fifth/commands.py": "from ...respond.commands import slash\nfrom . import cards",
}
BORROWING = {
    "rules/scenekeeper_rules/fifth/borrowed.py": "from ..ubs.game import GAME",
    "bot/scenekeeper/cogs/fifth/borrowed.py": "from ..ubs.plugin import PLUGIN",
}


@pytest.mark.parametrize(
    ("files", "broken"),
    [(FIFTH, []), (FIFTH | BORROWING, ["No cog imports a game's", "No rules import a game's"])],
    ids=["apart", "borrowing"],
)
def test_a_fifth_game(tmp_path, files, broken):
    for folder in SOURCES:
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__", "*.ttf"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    path = path_with(*(tmp_path / folder for folder in SOURCES))
    lint = "from importlinter.cli import lint_imports_command; lint_imports_command()"
    done = python("-c", lint, cwd=tmp_path, PYTHONPATH=path, COLUMNS="200")
    found = [line.split(" BROKEN")[0] for line in done.stdout.splitlines() if " BROKEN" in line]
    assert (found, done.returncode) == (broken, bool(broken)), done.stdout + done.stderr
