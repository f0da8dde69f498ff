"""The files that are text for people, and not data: tables, adventures and written characters."""

import re
from contextlib import suppress

from ..core.refusal import Refusal
from ..tables.foundry import is_foundry_table
from ..tables.reading import Reading, read_foundry, read_table
from .decoding import as_typed, require_text, to_utf8, trimmed, unpack
from .header import kind_of
from .kinds import ADVENTURE, CHARACTER, TABLE, FileKind
from .reading import has_adventure_parts, is_adventure, is_data, parse


def text_of(data: bytes, kind: FileKind) -> str:
    """The text of a table or an adventure, in any Unicode encoding. A file of another kind is refused as that."""
    utf8, found = _utf8(data, kind), kind
    if is_data(utf8):
        # Prose may have a line that only looks like data.
        with suppress(Refusal):
            document = parse(utf8, TABLE)
            found = TABLE if is_foundry_table(document) else kind_of(document)
    elif is_adventure(utf8):
        found = ADVENTURE
    if found is not kind:
        raise kind.not_this(found)
    return utf8.decode()


def character_text(data: bytes) -> str | None:
    """The text of a character that a person wrote, or None for a file of JSON or TOML."""
    utf8 = _utf8(data, CHARACTER)
    if has_adventure_parts(utf8):
        raise CHARACTER.not_this(ADVENTURE)
    return None if is_data(utf8) or re.match(rb"\s*(\[\s*[{\[\]\"]|//|/\*)", utf8) else utf8.decode()


def text_kind(data: bytes, filename: str) -> FileKind | None:
    """Which of the two a file is, if it is either. A list says nothing of itself, so its name's ending counts."""
    with suppress(Refusal):
        utf8, name = _utf8(data, ADVENTURE), filename.lower()
        if is_data(utf8):
            return TABLE if is_foundry_table(parse(utf8, TABLE)) else None
        if is_adventure(utf8) or (name.endswith(".md") and b"\n## " in b"\n" + utf8):
            return ADVENTURE
        return TABLE if name.endswith((".md", ".txt", ".csv", ".tsv")) else None
    return ADVENTURE if filename.lower().endswith(".md") else None


def read_table_file(name: str, data: bytes, filename: str) -> Reading:
    text = text_of(data, TABLE)
    if text.lstrip().startswith("{"):
        return read_foundry(name, parse(data, TABLE))
    return read_table(name, text, spreadsheet=filename.lower().endswith((".csv", ".tsv")))


def _utf8(data: bytes, kind: FileKind) -> bytes:
    data = unpack(data, kind)
    require_text(data, {ADVENTURE: ".md", CHARACTER: ".txt, .md or .json"}.get(kind, ".txt, .csv or .json"))
    utf8 = as_typed(trimmed(to_utf8(data)))
    if not utf8.strip():
        raise Refusal("The file is empty.")
    return utf8
