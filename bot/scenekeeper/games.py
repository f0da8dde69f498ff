"""Which games there are: those built in, and those that other packages add. Each is imported only when chosen."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from scenekeeper_rules.core.kinds import GAME_ENTRY_POINTS
from scenekeeper_rules.core.names import listed
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Game

from .play.request import GameRegistry
from .ui.game import CardSet

# Titles by key. The key is also the name of the game's folder under `cogs`.
BUILT_IN = {"uune": "Uune", "classic": "Uune Classic", "ubs": "UBS", "redage": "Red Age"}


@dataclass(frozen=True)
class Plugin:
    """All that the bot needs of one game."""

    rules: Game[Any]
    cards: CardSet
    # The module whose `lay_table(server)` sets up its demo, and which may have a `STORY`. Only the demo imports it.
    demo: str
    # The discord.py extension that brings its commands and controls. The default serves a game that has no Cog.
    extension: str = "scenekeeper._released.loose_declarations"


def installed() -> dict[str, EntryPoint]:
    """Where each game's `Plugin` is, by key, the built-in ones first."""
    found = {key: EntryPoint(key, f"{__package__}.cogs.{key}.plugin:PLUGIN", GAME_ENTRY_POINTS) for key in BUILT_IN}
    for entry in _added_by_packages():
        found.setdefault(entry.name, entry)
    return found


def chosen_keys(setting: str) -> list[str]:
    """The games that the setting GAMES names, in its order. If it names none, all that are installed."""
    keys = list(installed())
    by_name = {_letters(name): key for key in keys for name in (_title(key), key)}
    chosen = []
    for part in (part.strip("[]\"' ") for part in re.split("[,;]", setting)):
        for name in map(_letters, [part] if _letters(part) in by_name else part.split()):
            if name not in by_name:
                raise Refusal(f"GAMES names “{part}”, which is not a game here: choose from {listed(keys)}.")
            chosen.append(by_name[name])
    return list(dict.fromkeys(chosen)) or keys


def load_games(keys: Collection[str] | None = None) -> list[Plugin]:
    """The plugins of these games, or of all that are installed."""
    entries = installed()
    return [_load(entries[key]) for key in (entries if keys is None else keys)]


def registry_of(games: Sequence[Plugin]) -> GameRegistry:
    """A registry that offers these games, and knows every other installed game as switched off."""
    offered = {game.rules.key: game.rules for game in games}
    return GameRegistry(offered, switched_off={key: _title(key) for key in installed() if key not in offered})


@cache
def _added_by_packages() -> list[EntryPoint]:
    """Looked for once, since that reads every installed package's metadata."""
    return sorted(entry_points(group=GAME_ENTRY_POINTS), key=lambda entry: entry.name)


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def _title(key: str) -> str:
    return BUILT_IN.get(key, key)


def _load(entry: EntryPoint) -> Plugin:
    plugin = entry.load()
    if not isinstance(plugin, Plugin) or plugin.rules.key != entry.name:
        raise Refusal(f"The entry point {entry.value} should be a Plugin whose game has the key “{entry.name}”.")
    return plugin
