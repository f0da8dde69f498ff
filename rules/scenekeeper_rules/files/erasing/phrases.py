"""Finding known phrases inside other texts, by whole words and however they are spelt."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from ...core.names import fold

_WORD = re.compile(r"[^\s!-/:-@\[-`{-~‐-―‘’“”«»…·•×→−，、；。]+")
# A run of digits that is too long for a game's number and too short for Discord's ids may be a telephone's.
_NUMBER = re.compile(r"[0-9]{1,6}|[0-9]{15,19}|[0-9]{0,4}d[0-9]{1,4}|[0-9]{1,4}[a-z]")
# The most words in a phrase, so that a search takes time in step with its text however that repeats itself.
LONGEST = 60


class Word(NamedTuple):
    """A folded word, and where it is in its text."""

    key: str
    start: int
    end: int

    @property
    def is_number(self) -> bool:
        return _NUMBER.fullmatch(self.key) is not None


class Found(NamedTuple):
    """A phrase, and the slice of a text's words that spell it."""

    key: str
    first: int
    after: int


def words_of(text: str) -> list[Word]:
    return [Word(fold(word[0]), *word.span()) for word in _WORD.finditer(text)]


def joined(words: Iterable[Word]) -> str:
    """The key of a phrase. It has no spaces, so that a name and its folded form have the same one."""
    return "".join(word.key for word in words)


def phrase_key(text: str) -> str:
    return joined(words_of(text))


def strings_in(value: Any) -> Iterator[str]:
    """Each string among JSON's values, at any depth."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from strings_in(part)


def in_pieces(words: list[Word]) -> list[list[Word]]:
    """A long text's words as phrases of about equal length, none past `LONGEST`."""
    pieces = -(-len(words) // LONGEST)
    return [words[len(words) * n // pieces : len(words) * (n + 1) // pieces] for n in range(pieces)]


def outermost(occurrences: Iterable[Found]) -> Iterator[Found]:
    """Those that are not inside another."""
    reach = 0
    for found in sorted(occurrences, key=lambda found: (found.first, -found.after)):
        if found.after > reach:
            reach = found.after
            yield found


class Phrases:
    """Phrase keys to search for. A search costs about as much however many there are."""

    def __init__(self, keys: Iterable[str]) -> None:
        self._keys = sorted(set(keys) - {""})

    def within(self, words: Sequence[Word]) -> Iterator[Found]:
        """Every occurrence, overlapping ones too: from the left, and the shortest first."""
        keys = self._keys
        for first in range(len(words)):
            key, at = "", 0
            for last in range(first, min(first + LONGEST, len(words))):
                key += words[last].key
                at = bisect_left(keys, key, at)
                if at == len(keys) or not keys[at].startswith(key):
                    break
                if keys[at] == key:
                    yield Found(key, first, last + 1)
