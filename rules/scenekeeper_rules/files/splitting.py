"""Cutting a large JSON object into pieces. Parsed whole, a long campaign would take ten times its size in memory."""

import json
import re
from collections.abc import Iterator
from typing import Any

_SPACE = re.compile(r"[ \t\n]*")
_SKIMMER = json.JSONDecoder()


def split_object(data: bytes) -> list[tuple[str, Any]]:
    """The keys and values of a UTF-8 object. The items of a value that is a list are left as their text."""
    try:
        return _pairs(_Cursor(data))
    except json.JSONDecodeError as error:
        place = len(data[: error.pos].decode(errors="ignore"))
        raise json.JSONDecodeError(error.msg, data.decode(), place) from None


def _pairs(cursor: "_Cursor") -> list[tuple[str, Any]]:
    pairs: list[tuple[str, Any]] = []
    for _ in cursor.between("{", "}"):
        if not cursor.at('"'):
            raise cursor.fault("Expecting a key in double quotes")
        key = json.loads(cursor.value())
        cursor.take(":")
        value = [cursor.value() for _ in cursor.between("[", "]")] if cursor.at("[") else json.loads(cursor.value())
        pairs.append((key, value))
    if not cursor.at(""):
        raise cursor.fault("Extra data")
    return pairs


class _Cursor:
    def __init__(self, data: bytes) -> None:
        # JSON's punctuation is ASCII, so this finds the same pieces at one byte a character.
        self._data, self._text, self._place = data, data.decode("latin-1"), 0

    def at(self, mark: str) -> bool:
        if space := _SPACE.match(self._text, self._place):
            self._place = space.end()
        return self._text[self._place : self._place + 1] == mark

    def take(self, mark: str) -> None:
        if not self.at(mark):
            raise self.fault(f"Expecting '{mark}'")
        self._place += 1

    def between(self, opening: str, closing: str) -> Iterator[None]:
        """Stops before each item, for the caller to read it."""
        self.take(opening)
        if not self.at(closing):
            yield
        while not self.at(closing):
            self.take(",")
            yield
        self.take(closing)

    def value(self) -> bytes:
        self.at("")
        start = self._place
        _, self._place = _SKIMMER.raw_decode(self._text, start)
        return self._data[start : self._place]

    def fault(self, cause: str) -> json.JSONDecodeError:
        return json.JSONDecodeError(cause, self._text, self._place)
