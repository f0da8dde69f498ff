"""The steps of reading a file, as 0.1.0 offered them."""

import json
import re
from collections.abc import Iterator
from typing import Any

from ..files.decoding import require_text, to_utf8, trimmed

_SKIMMER = json.JSONDecoder(object_pairs_hook=lambda _: None)
_VALUE_START = re.compile(r"[^\s,:]")


def as_utf8(data: bytes) -> bytes:
    """A text file as UTF-8 with plain line ends."""
    require_text(data)
    return trimmed(to_utf8(data.replace(b"\r\r\n", b"\n")))


def split_object(data: bytes) -> list[tuple[str, Any]]:
    """The keys and values of a UTF-8 object. The items of a value that is a list are left as their text."""
    text = data.decode()
    if not text.lstrip().startswith("{"):
        raise json.JSONDecodeError("Expecting '{'", text, len(text) - len(text.lstrip()))
    _SKIMMER.decode(text)
    parts = _parts(text.strip())
    return [
        (json.loads(key), [item.encode() for item in _parts(value)] if value[0] == "[" else json.loads(value))
        for key, value in zip(parts, parts, strict=True)
    ]


def _parts(text: str) -> Iterator[str]:
    """The text of each key and value directly inside a valid object or list."""
    end = 1
    while start := _VALUE_START.search(text, end, len(text) - 1):
        _, end = _SKIMMER.raw_decode(text, start.start())
        yield text[start.start() : end]
