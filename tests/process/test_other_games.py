"""A game that another package adds, on the real process."""

import ast
import json
import shutil
from importlib import import_module

import pytest

from tests.support import lantern
from tests.support.fresh import ROOT, modules_of, path_with
from tests.support.process import WireTable


def test_lantern_imports_only_what_is_public():
    public = {name: import_module(name).__all__ for name in ("scenekeeper.api", "scenekeeper_rules")}
    for file in modules_of(lantern).values():
        for node in ast.walk(ast.parse(file.read_bytes())):
            assert not isinstance(node, ast.Import), file
            if isinstance(node, ast.ImportFrom) and not node.level and node.module not in ("typing", "pydantic"):
                assert {alias.name for alias in node.names} <= set(public.get(node.module, ())), (file, node.module)


@pytest.fixture
def site(tmp_path):
    """A folder in which Lantern is installed, as the package `lamplight`."""
    shutil.copytree(ROOT / "tests/support/lantern", tmp_path / "lamplight", ignore=shutil.ignore_patterns("__py*"))
    info = tmp_path / "lamplight-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: lamplight\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[scenekeeper.games]\nlantern = lamplight.plugin:LANTERN\n")
    return tmp_path


async def test_an_installed_game_plays_and_outlasts_being_switched_off(rig, site):
    bot = await rig.launch(PYTHONPATH=path_with(site), GAMES="lantern")
    table = WireTable(rig.discord, players=1)
    gm, (ana,), channel = table.gm, table.players, table.channel
    await ana.slash(channel, "character create", name="Mira")
    await gm.slash(channel, "scene start", goal="Down the well")
    assert "**Mira** dares" in (await ana.slash(channel, "lantern dare")).text
    dared = await ana.click(table.card, "Dare")
    assert "**Mira** dares" in dared.text
    # The worker that makes the file has imported no game, and finds this one by its tags.
    (file,) = (await gm.slash(channel, "campaign export")).files.values()
    assert json.dumps(json.loads(file)).count('"lantern.dared"') == 2
    await gm.slash(channel, "lantern scare", character="Mira")
    await bot.kill()

    # This process has never heard of Lantern's controls, and starts with a card of Lantern's that may be behind.
    bot = await rig.launch(PYTHONPATH=path_with(site), GAMES="uune")
    assert "switched off" in (await ana.click(dared.message, "Dare")).text
    assert b"lantern.dared" in b"".join((await ana.slash(channel, "privacy export")).files.values())
    assert await bot.stop() == 0
    assert [word for word in ("Traceback", "ERROR") if word in bot.output] == [], bot.output
    assert not rig.discord.violations
