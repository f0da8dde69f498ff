"""Reading a large JSON object as a stream. Parsed whole, a long campaign would take ten times its size in memory."""

import json
import re
from collections.abc import Iterator
from typing import Any

import ijson

from ..core.refusal import Refusal
from .header import inside

_Events = Iterator[tuple[str, Any]]

# ijson scans a long string again for each buffer that it spans.
_BUFFER = 2**20
# The escape of half a character, which ijson would join to whatever follows it. Group 1 is what must stay.
_HALF_CHARACTER = re.compile(rb"\\(?:(\\|ud[89ab]\w\w\\ud[c-f]\w\w)|ud[89a-f]\w\w)", re.IGNORECASE)
_COMPACT = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))


def stream_object(data: bytes) -> dict[str, Any]:
    """A UTF-8 object's fields. The items of a field that is a list are held as compact JSON, each on its own.

    Broken JSON, or a number that does not fit in 64 bits, raises `ijson.JSONError`.
    """
    whole = _HALF_CHARACTER.sub(lambda escape: escape[0] if escape[1] else b"", data)
    # Without `use_float`, a number with thousands of digits crashes the process in ijson 3.6.
    events: _Events = ijson.basic_parse(whole, buf_size=_BUFFER, use_float=True)
    pairs = []
    for event, key in events:
        if event == "map_key":
            event, value = next(events)
            pairs.append((key, list(_items(key, events)) if event == "start_array" else _value(event, value, events)))
    return without_repeats(pairs)


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """An object's fields, unless a key has two different values."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        seen: dict[str, Any] = {}
        for key, value in pairs:
            if key in seen and seen[key] != value:
                raise Refusal(f"“{key[:80]}” is given twice, with different values. Keep one.")
            seen[key] = value
    return fields


def _items(key: str, events: _Events) -> Iterator[bytes]:
    for number, (event, value) in enumerate(events, start=1):
        if event == "end_array":
            return
        with inside(f"{key[:80]} #{number}"):
            item = _value(event, value, events)
        yield _COMPACT.encode(item).encode()


def _value(opening: str, scalar: Any, events: _Events) -> Any:
    """The value that starts with this event. ijson's own builder would keep the last of a repeated key in silence."""
    if opening == "start_map":
        pairs = []
        for event, key in events:
            if event == "end_map":
                break
            event, value = next(events)
            pairs.append((key, _value(event, value, events)))
        return without_repeats(pairs)
    if opening == "start_array":
        items = []
        for event, value in events:
            if event == "end_array":
                break
            items.append(_value(event, value, events))
        return items
    return scalar
