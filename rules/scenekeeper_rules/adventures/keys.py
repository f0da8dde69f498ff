"""The kinds of part that an adventure has, and the keys that each takes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, Self, get_args

from ..core.names import fold, near
from ..core.scene import Ending
from ..core.table import Game
from ..journal.pages import PLURALS, PageKind

Kind = PageKind | Literal["hero", "table", "clock"]
KINDS: tuple[Kind, ...] = tuple(dict.fromkeys(("scene", *get_args(PageKind), "hero", "table", "clock")))
PLURAL: dict[str, str] = {"hero": "heroes", "table": "tables", "clock": "clocks"} | {
    str(kind): PLURALS[kind] for kind in PLURALS
}
# Where a key can stand: in a kind of part, in what follows a scene, or above the first part.
Context = Kind | Literal["sequel", "introduction"]

_OTHER_KINDS: dict[str, Kind] = {
    "npc": "person",
    "location": "place",
    "item": "thing",
    "monster": "enemy",
    "pregen": "hero",
}
_ENDINGS: dict[Ending, tuple[str, ...]] = {
    "success": ("success", "on success", "on a success", "if they succeed"),
    "failure": ("failure", "fail", "on failure", "on a failure", "if they fail"),
}
_PLURALS = {
    "ability": "abilities",
    "bond": "bonds",
    "clock": "clocks",
    "clue": "clues",
    "collection": "collections",
    "enemy": "enemies",
    "environment": "environments",
    "faculty": "faculties",
    "feature": "features",
    "hero": "heroes",
    "item": "items",
    "lie": "lies",
    "next": "next scene",
    "reveal": "reveals",
    "trait": "traits",
    "wound": "wounds",
}
_TRAITS = ("trait", "secret trait")
OF_A_TITLE_PAGE = ("first scene", "hero", "complications")
_OF_A_SEQUEL = ("reveal", "wound", "clock", "next")


def kind_named(word: str) -> Kind | None:
    return next((kind for kind in KINDS if kind == fold(word)), _OTHER_KINDS.get(fold(word)))


def ending_named(words: str) -> Ending | None:
    """The ending that a heading names, even with a slip in it."""
    typed = words.rstrip(":! ")
    for ending, names in _ENDINGS.items():
        if fold(typed) in map(fold, names) or (len(typed) <= len(ending) + 1 and near(typed, [ending])):
            return ending
    return None


@dataclass(frozen=True)
class KnownGames:
    """The names of the installed games and the keys of their numbers, folded, so that none is taken for prose."""

    names: frozenset[str] = frozenset()
    keys: frozenset[str] = frozenset()

    @classmethod
    def of(cls, games: Sequence[Game[Any]], switched_off: Iterable[str] = ()) -> Self:
        names = (*switched_off, *(name for game in games for name in (game.key, game.title)))
        keys = (key for game in games for keys in Keys(game, cls()).numbers.values() for key in keys)
        return cls(frozenset(map(fold, names)), frozenset(map(fold, keys)))


class Keys:
    """One game's keys."""

    def __init__(self, game: Game[Any], games: KnownGames) -> None:
        self.game, self._games = game, games

    @cached_property
    def numbers(self) -> dict[Context, dict[str, str]]:
        """The game's own keys, by each name that they go by."""
        fields = self.game.enemies.fields if self.game.enemies else ()
        return {
            "enemy": {name: field.key for field in fields for name in (field.label, field.key, *field.aliases)},
            "scene": {name: field.key for field in self.game.staging.fields for name in (field.key, field.label)},
        }

    @cached_property
    def _known(self) -> dict[Context, dict[str, str]]:
        shared: dict[Context, tuple[str, ...]] = dict.fromkeys(KINDS, _TRAITS)
        title = OF_A_TITLE_PAGE if self.game.staging.runs_itself else ()
        shared |= {
            "introduction": ("game", *title),
            "note": (*_TRAITS, *title),
            "hero": (*_TRAITS, *(kind.name for kind in self.game.entry_kinds)),
            "enemy": (*_TRAITS, "ability"),
            "scene": (*_TRAITS, *self.game.staging.stock_kinds, "enemy", "clue", *_OF_A_SEQUEL),
            "clock": ("size", "hidden"),
        }
        known = {
            context: {name: key for key in keys for name in (key, _PLURALS.get(key, key))}
            | self.numbers.get(context, {})
            for context, keys in shared.items()
        }
        known["sequel"] = known["scene"]
        return {context: {fold(name): key for name, key in names.items()} for context, names in known.items()}

    def key(self, context: Context, typed: str) -> str | None:
        return self._known[context].get(fold(typed))

    def is_list(self, context: Context, key: str) -> bool:
        """Whether a key can be given many times."""
        return key not in (
            "game",
            "size",
            "hidden",
            "wound",
            "first scene",
            "complications",
            *self.numbers.get(context, {}).values(),
        )

    def is_shown(self, key: str) -> bool:
        """Whether players come to read a key's value."""
        return key in ("enemy", "clue", "reveal", "tags", "faculty", "bond", *self.game.staging.stock_kinds)

    def is_foreign(self, context: Context, typed: str) -> bool:
        return context in ("enemy", "scene", "sequel") and fold(typed) in self._games.keys

    def nearly(self, context: Context, typed: str) -> str | None:
        """The key that an unknown one may be a slip for."""
        return next((self._known[context][name] for name in near(typed, self._known[context])), None)

    def is_game(self, typed: str) -> bool:
        return fold(typed) in (fold(self.game.key), fold(self.game.title))

    def is_another_game(self, typed: str) -> bool:
        return fold(typed) in self._games.names and not self.is_game(typed)
