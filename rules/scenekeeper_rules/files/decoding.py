"""From whatever an editor saved to plain UTF-8."""

import codecs
import gzip
import io
import json
import zlib

from ..core.refusal import Refusal
from .kinds import FileKind

_STRIDE = 2**20
# A printed sheet, and what TextEdit saves by default. Both start as text, so the fault found later would mislead.
_OTHER_FILES = {b"%PDF": "a PDF", b"{\\rtf": "rich text", b"PK\x03\x04": "a Word, Excel or zip file"}


def unpack(data: bytes, kind: FileKind) -> bytes:
    kind.require_size(len(data))
    if data.startswith(b"\x1f\x8b"):
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(kind.most + 1)
        except (OSError, EOFError, zlib.error):
            raise Refusal("The file is damaged or cut short, so it cannot be unpacked. Download it again.") from None
        kind.require_size(len(data))
    return data


def require_text(data: bytes, endings: str = ".json or .toml") -> None:
    for opening, what in _OTHER_FILES.items():
        if data.startswith(opening):
            raise Refusal(f"That is {what}. It should be a plain text file, ending in {endings}.")


def to_utf8(data: bytes) -> bytes:
    """Text in any Unicode encoding, as UTF-8 with plain line ends. As one `str` it could take four times the room."""
    text, utf8 = io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data)), io.BytesIO()
    try:
        while part := text.readline(_STRIDE):
            utf8.write(part.encode())
    except UnicodeDecodeError as error:
        line = utf8.getvalue().count(b"\n") + len(error.object[: error.start + 1].splitlines())
        raise Refusal(
            f"Line {line:,} is not {error.encoding.upper()} text. Save the file as plain text with the encoding UTF-8."
        ) from None
    return utf8.getvalue()


def trimmed(data: bytes) -> bytes:
    """UTF-8 without what some programs leave at its ends: a second BOM, an end-of-file mark, padding."""
    return data.removeprefix(codecs.BOM_UTF8).rstrip(b"\x1a\0")


def as_typed(data: bytes) -> bytes:
    """Without what copying it out of a chat message adds: a code fence, and spaces that do not break."""
    plain = data.replace("\xa0".encode(), b" ")
    fence, _, rest = plain.strip().partition(b"\n")
    if fence.startswith(b"```") and rest.endswith(b"```"):
        return b"\n" + rest.removesuffix(b"```")
    return plain
