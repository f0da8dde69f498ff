"""From whatever an editor saved to plain UTF-8."""

import codecs
import gzip
import io
import zlib

from ..core.refusal import Refusal
from .kinds import FileKind

_STRIDE = 2**20
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FILES = {
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a zip archive or an office document",
    b"{\\rtf": "rich text",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}


def unpack(data: bytes, kind: FileKind) -> bytes:
    kind.require_size(len(data))
    if data.startswith(b"\x1f\x8b"):
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(kind.most + 1)
        except (OSError, EOFError, zlib.error):
            raise Refusal("The file is damaged or cut short, so it cannot be unpacked. Download it again.") from None
        kind.require_size(len(data))
    return data


def as_utf8(data: bytes) -> bytes:
    for opening, what in _OTHER_FILES.items():
        if data.startswith(opening):
            raise Refusal(f"That is {what}. It should be a plain text file, ending in .json or .toml.")
    unmarked = "utf-16-be" if data[:1] == b"\0" else "utf-16-le" if data[1:2] == b"\0" else None
    if wide := next((name for mark, name in _MARKS if data.startswith(mark)), unmarked):
        try:
            data = data.decode(wide).encode()
        except UnicodeDecodeError:
            raise Refusal("The file is not text, or is cut short. Save it again with the encoding UTF-8.") from None
    data = data.replace(b"\r\r\n", b"\n").replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    checker = codecs.getincrementaldecoder("utf-8")()
    for start in range(0, len(data), _STRIDE):
        try:
            checker.decode(data[start : start + _STRIDE], final=start + _STRIDE >= len(data))
        except UnicodeDecodeError as error:
            # An older code page cannot be told from its neighbours, and a wrong guess would misspell names.
            line = data.count(b"\n", 0, start + error.start) + 1
            raise Refusal(f"Line {line:,} is not UTF-8 text. Save the file again with the encoding UTF-8.") from None
    return data.removeprefix(codecs.BOM_UTF8).removeprefix(codecs.BOM_UTF8).rstrip(b"\x1a\0")


def as_typed(data: bytes) -> bytes:
    """Without what copying it out of a chat message adds: a code fence, and spaces that do not break."""
    plain = data.replace("\xa0".encode(), b" ")
    fence, _, rest = plain.strip().partition(b"\n")
    if fence.startswith(b"```") and rest.endswith(b"```"):
        return b"\n" + rest.removesuffix(b"```")
    return plain
