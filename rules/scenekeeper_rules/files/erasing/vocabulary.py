"""The words that a game says by itself, which a stored text may hold without anyone having typed them."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from ...core.table import Game
from .phrases import phrase_key, strings_in, words_of

_FOLDERS = ("core", "notation", "journal", "tables", "enemies", "prep", "story", "files", "adventures")
_SHARED = [f"{__name__.partition('.')[0]}.{name}" for name in _FOLDERS]


@dataclass(frozen=True)
class Vocabulary:
    """A game's own text, as phrase keys."""

    # What it builds labels and sentences from: the strings in its code, and the names of its definitions.
    terms: frozenset[str]
    # The terms, with every other text of its data and the names of its fields.
    texts: frozenset[str]
    # Each word of all those. It serves as a list of everyday words.
    words: frozenset[str]


@cache
def vocabulary_of(game: Game[Any]) -> Vocabulary:
    """Reads it off the game's code and data, so that no game has to list it. It takes about a second, once."""
    module = type(game).__module__
    terms = [definition.name for shelf in game.built_in.values() for definition in shelf.values()]
    others = list(strings_in([game.packs(), game.own_texts()]))
    for package in (*_SHARED, module.rpartition(".")[0] or module):
        for path in _sources(package):
            nodes = list(ast.walk(ast.parse(path.read_bytes())))
            docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
            constants = (node.value for node in nodes if isinstance(node, ast.Constant) and node not in docstrings)
            terms += (constant for constant in constants if isinstance(constant, str))
            declared = (node.target for node in nodes if isinstance(node, ast.AnnAssign))
            others += (name.id for name in declared if isinstance(name, ast.Name))
    texts = {*terms, *others}
    words = frozenset(word.key for text in texts for word in words_of(text))
    return Vocabulary(frozenset(map(phrase_key, terms)), frozenset(map(phrase_key, texts)), words)


def _sources(package: str) -> Iterator[Path]:
    spec = find_spec(package)
    if spec and spec.submodule_search_locations:
        for folder in spec.submodule_search_locations:
            yield from Path(folder).rglob("*.py")
    elif spec and spec.origin and spec.origin.endswith(".py"):
        yield Path(spec.origin)
