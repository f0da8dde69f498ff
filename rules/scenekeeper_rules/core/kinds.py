"""Finding the class behind a stored tag, whatever has been imported so far."""

from contextlib import suppress
from functools import lru_cache
from importlib import import_module

# Another package adds a game by naming its `Plugin` in this group, under the game's key.
GAME_ENTRY_POINTS = "scenekeeper.games"
_RULES = __name__.partition(".")[0]


@lru_cache(maxsize=64)
def import_kinds(family: str) -> None:
    """Imports the shared stored classes and, if `family` is a game's key, that game's. Its tags start with its key."""
    # Slow to import, and seldom needed.
    from importlib.metadata import entry_points

    import_module(f"{_RULES}.stored")
    if family.isidentifier():
        with suppress(ModuleNotFoundError):
            import_module(f"{_RULES}.{family}.stored")
    for entry in entry_points(group=GAME_ENTRY_POINTS, name=family):
        entry.load()
