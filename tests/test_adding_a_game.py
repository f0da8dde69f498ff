"""The manual's page on adding a game, followed to the letter."""

import re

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


def install(folder, *, with_button):
    """Writes the page's files, and returns the PYTHONPATH on which pip has installed them."""
    for name, language, text in BLOCKS:
        file = folder / "source" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        if language != "diff":
            file.write_text(text)
        elif with_button:
            file.write_text(patched(file.read_text(), text))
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
        assert "tries" in (await ana.click(table.card, "Try")).text
        assert "tries" in (await ana.slash(channel, "ember try")).text
        assert "/ember try" in (await ana.slash(channel, "help")).text
        assert (await ana.slash(channel, "character print")).files
        (file,) = (await gm.slash(channel, "campaign export")).files.values()
        assert file.count(b'"ember.tried"') == 2
        assert await bot.stop() == 0
        assert "Traceback" not in bot.output
