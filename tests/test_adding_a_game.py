"""The manual's page on adding a game, followed to the letter."""

import ast
import re
import shutil

import pytest

from tests.support.fresh import ROOT, path_with, python
from tests.support.process import WireTable, eventually, open_rig

PAGE = (ROOT / "docs/adding-a-game.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"^`([\w./]+)`\n\n```(\w+)\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)


def patched(text, diff):
    for hunk in diff.split("@@\n"):
        old, new = ("".join(line[1:] for line in hunk.splitlines(True) if line[0] != other) for other in "+-")
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


def files(*, with_button):
    found = {}
    for name, language, text in BLOCKS:
        if language != "diff":
            found[name] = text
        elif with_button:
            found[name] = patched(found[name], text)
    return found


def write(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8")


def install(folder, *, with_button):
    """Writes the page's files, and returns the PYTHONPATH on which pip has installed them."""
    for name, text in files(with_button=with_button).items():
        write(folder / "source" / name, text)
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check"]
    done = python("-m", "pip", "install", *offline, "--target", folder / "site", ".", cwd=folder / "source")
    assert done.returncode == 0, done.stdout + done.stderr
    return path_with(folder / "site")


def test_its_own_tests_pass(tmp_path):
    path = install(tmp_path, with_button=False)
    done = python("-m", "pytest", "-q", cwd=tmp_path / "source", PYTHONPATH=path)
    assert (done.returncode, "2 passed" in done.stdout) == (0, True), done.stdout + done.stderr


@pytest.fixture
def path(tmp_path):
    return install(tmp_path, with_button=True)


async def test_it_plays_beside_the_built_in_games(path):
    async with open_rig() as rig:
        bot = await rig.launch(PYTHONPATH=path)
        table = WireTable(rig.discord, players=1)
        gm, (ana,), channel = table.gm, table.players, table.channel
        await gm.slash(channel, "campaign create", system="ember")
        await ana.slash(channel, "character create", name="Mira")
        await gm.slash(channel, "scene start", goal="Light the fire")
        assert "kindles" in (await ana.click(table.card, "Kindle")).text
        await eventually(lambda: "sparks 1" in table.card.text, lambda: table.card)
        assert (await ana.click(table.card, "Kindle")).ephemeral
        assert "**Mira** tries: " in (await ana.click(table.card, "Try")).text
        assert "**Mira** tries: " in (await ana.slash(channel, "ember try")).text
        assert "/ember try" in (await ana.slash(channel, "help")).text
        assert (await ana.slash(channel, "character print")).files
        (file,) = (await gm.slash(channel, "campaign export")).files.values()
        assert file.count(b'"ember.tried"') == 2
        assert await bot.stop() == 0
        assert "Traceback" not in bot.output


def as_built_in(text):
    """A file of the cog's folder, changed as the page's last table says."""
    imports = (
        node for node in ast.parse((ROOT / "bot/scenekeeper/api.py").read_bytes()).body if hasattr(node, "names")
    )
    homes = {
        alias.name: f"from scenekeeper.{node.module} import {alias.name}" for node in imports for alias in node.names
    }
    text = re.sub(
        r"from scenekeeper.api import (.*)", lambda found: "\n".join(map(homes.get, found[1].split(", "))), text
    )
    for old, new in {
        "from .rules": "from scenekeeper_rules.ember.rules",
        "from . import cards, rules": "from . import cards\nfrom scenekeeper_rules.ember import rules",
        "from . import stored": "",
        'demo="': 'demo="scenekeeper.cogs.',
        'extension="': 'extension="scenekeeper.cogs.',
    }.items():
        text = text.replace(old, new)
    return text


def test_it_plays_built_in(tmp_path):
    for folder in ("bot", "rules", "data", "tools", "tests/support", "tests/wire"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for name in ("pyproject.toml", "tests/conftest.py"):
        shutil.copy(ROOT / name, tmp_path / name)
    write(tmp_path / "rules/scenekeeper_rules/ember/__init__.py", "")
    for name, text in files(with_button=True).items():
        if name in ("ember/rules.py", "ember/stored.py"):
            write(tmp_path / "rules/scenekeeper_rules" / name, text)
        elif name.startswith("ember/"):
            write(tmp_path / "bot/scenekeeper/cogs" / name, as_built_in(text))
    games = tmp_path / "bot/scenekeeper/games.py"
    write(games, games.read_text(encoding="utf-8").replace("BUILT_IN = {", 'BUILT_IN = {"ember": "Ember", '))
    write(tmp_path / "tests/test_ember.py", "import pytest\n" + re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)[-1])

    path = path_with(*(tmp_path / folder for folder in ("bot", "rules", "data", "")))
    done = python("-m", "pytest", "-q", "tests/test_ember.py", cwd=tmp_path, PYTHONPATH=path)
    assert (done.returncode, "1 passed" in done.stdout) == (0, True), done.stdout + done.stderr
