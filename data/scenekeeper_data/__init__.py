"""The games' built-in packs and adventures: one folder for each game."""

import tomllib
from importlib.resources import files
from typing import Any


def built_in(system: str) -> list[dict[str, Any]]:
    """Every pack file of one game, parsed but not yet checked, in file name order."""
    paths = sorted((files(__name__) / system).iterdir(), key=lambda path: path.name)
    return [tomllib.loads(path.read_text(encoding="utf-8")) for path in paths if path.name.endswith(".toml")]


def adventure(system: str) -> bytes | None:
    """The adventure that comes with a game, as Markdown, if one does."""
    path = files(__name__) / system / "adventure.md"
    return path.read_bytes() if path.is_file() else None
