"""The games' built-in packs: one folder of TOML files for each game."""

import tomllib
from importlib.resources import files
from typing import Any


def built_in(system: str) -> list[dict[str, Any]]:
    """Every pack file of one game, parsed but not yet checked, in file name order."""
    paths = sorted((files(__name__) / system).iterdir(), key=lambda path: path.name)
    return [tomllib.loads(path.read_text(encoding="utf-8")) for path in paths if path.name.endswith(".toml")]
