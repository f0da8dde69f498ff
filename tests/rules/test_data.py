"""Every data file of every game."""

import re
import tomllib
from collections import Counter
from importlib import import_module
from importlib.resources import files

import pytest

from scenekeeper_rules.core.catalogue import PACK_FORMAT, PACK_HEADER, shelve
from scenekeeper_rules.core.names import fold

FOLDERS = [path for path in files("scenekeeper_data").iterdir() if path.is_dir() and path.name != "__pycache__"]
FILES = {
    (folder.name, path.name): tomllib.loads(path.read_text(encoding="utf-8"))
    for folder in FOLDERS
    for path in folder.iterdir()
    if path.name.endswith(".toml")
}
SYSTEMS = sorted({system for system, _ in FILES})


def game_of(system):
    return import_module(f"scenekeeper_rules.{system}.game").GAME


def written(system):
    """Each definition as its file gives it, with its kind."""
    packs = [pack for (folder, _), pack in FILES.items() if folder == system]
    return [(kind, fields) for pack in packs for kind in pack if kind not in PACK_HEADER for fields in pack[kind]]


def test_every_game_has_data():
    packages = (path for path in files("scenekeeper_rules").iterdir() if path.name != "core")
    assert sorted(path.name for path in packages if (path / "game.py").is_file()) == SYSTEMS


@pytest.mark.parametrize(("system", "name"), sorted(FILES))
def test_a_file_is_a_pack_of_its_game(system, name):
    pack = FILES[system, name]
    assert (pack["format"], pack["system"]) == (PACK_FORMAT, system)
    assert any(shelve([pack], game_of(system).kinds).values())


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_definition_hides_another(system):
    names = Counter((kind, fold(fields["name"])) for kind, fields in written(system))
    assert [name for name, times in names.items() if times > 1] == []


@pytest.mark.parametrize("system", SYSTEMS)
def test_definitions_name_only_real_settings(system):
    named = {setting for _, fields in written(system) for setting in fields.get("settings", ())}
    assert named <= set(game_of(system).settings.meanings())


@pytest.mark.parametrize(
    "table",
    [
        pytest.param(fields, id=f"{system}: {fields['name']}")
        for system in SYSTEMS
        for _, fields in written(system)
        if "die" in fields and "rows" in fields
    ],
)
def test_a_table_covers_its_die_exactly(table):
    """Counted from the file itself, so that it does not rest on the loader's own check."""
    number, sides = (int(part or 1) for part in table["die"].split("d"))
    totals = list(range(number, number * sides + 1))
    if isinstance(table["rows"], list):
        assert len(table["rows"]) == len(totals)
    else:
        spans = [[int(end) for end in re.findall(r"\d+", key)] for key in table["rows"]]
        assert sorted(total for span in spans for total in range(span[0], span[-1] + 1)) == totals
