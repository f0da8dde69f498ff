"""From a file's bytes to plain data, within limits."""

import codecs
import gzip
import io
import json
import re
import tomllib
import zlib
from dataclasses import dataclass
from typing import Any, Literal

from ..core.refusal import Refusal

DEPTH = 32
# Parsed, a value takes far more memory than its few bytes of text.
VALUES = 12_000_000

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
_TOO_DEEP = f"The file nests deeper than the limit of {DEPTH} levels."


@dataclass(frozen=True)
class FileKind:
    name: Literal["character", "campaign", "pack"]
    # In bytes, once unpacked.
    most: int
    command: str

    def require_size(self, size: int) -> None:
        if size > self.most:
            raise Refusal(f"That is larger than a {self.name} file may be: the limit is {self.most / 2**20:g} MB.")


CHARACTER = FileKind("character", 4 * 2**20, "/character import")
CAMPAIGN = FileKind("campaign", 128 * 2**20, "/campaign import")
PACK = FileKind("pack", 2**19, "/campaign pack")


def parse(data: bytes, kind: FileKind) -> dict[str, Any]:
    """A JSON or TOML file, gzipped or not, in any Unicode encoding."""
    text = _decode(_unpack(data, kind)).lstrip("\ufeff")
    if not text.strip():
        raise Refusal("The file is empty.")
    if sum(map(text.count, ",[{")) > VALUES:
        raise Refusal(f"The file holds more than the limit of {VALUES:,} values.")
    is_json = re.match(r"\s*(\{|\[\s*[{\]]|//|/\*)", text) is not None
    try:
        document = _json(text) if is_json else _toml(text)
    except RecursionError:
        raise Refusal(_TOO_DEEP) from None
    except ValueError:
        raise Refusal("The file holds a number with thousands of digits.") from None
    if not isinstance(document, dict):
        raise Refusal("The file should be one object in { }, not a list.")
    _require_shallow(document)
    return document


def _unpack(data: bytes, kind: FileKind) -> bytes:
    kind.require_size(len(data))
    if data.startswith(b"\x1f\x8b"):
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(kind.most + 1)
        except (OSError, EOFError, zlib.error):
            raise Refusal("The file is damaged or cut short, so it cannot be unpacked. Download it again.") from None
        kind.require_size(len(data))
    return data


def _decode(data: bytes) -> str:
    for start, what in _OTHER_FILES.items():
        if data.startswith(start):
            raise Refusal(f"That is {what}. It should be a plain text file, ending in .json or .toml.")
    unmarked = "utf-16-be" if data[:1] == b"\0" else "utf-16-le" if data[1:2] == b"\0" else "utf-8"
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), unmarked)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        # An older code page cannot be told from its neighbours, and a wrong guess would misspell names.
        line = data.count(b"\n", 0, error.start) + 1
        raise Refusal(f"Line {line:,} is not Unicode text. Save the file again with the encoding UTF-8.") from None
    return re.sub(r"\r+\n?", "\n", text).rstrip("\x1a\0")


def _json(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at")
        before, after = text[: error.pos].rstrip()[-1:], text[error.pos : error.pos + 200].lstrip()
        if not after:
            cause = "the file ends too soon. Part of it may be missing"
        elif after.startswith(("//", "/*", "#")):
            cause = "JSON has no comments. Remove this one"
        elif "trailing comma" in cause or (before == "," and after[0] in "]}"):
            cause = "the last item before a closing bracket takes no comma"
        elif after[0] in "“”„‘’'":
            cause = 'text needs plain double quotes ("), not curly or single ones'
        raise Refusal(f"Line {error.lineno:,}, column {error.colno:,} is not valid JSON: {cause}.") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        seen: dict[str, Any] = {}
        for key, value in pairs:
            if seen.setdefault(key, value) != value:
                raise Refusal(f"“{key[:80]}” is given twice, with different values. Keep one.")
    return fields


def _toml(text: str) -> dict[str, Any]:
    if len(text) > PACK.most:
        raise Refusal(f"That is not JSON, and too large for a pack: the limit is {PACK.most / 2**20:g} MB.")
    # The parser's work grows with the square of a dotted key's length.
    if re.search(rf"""(?m)^[ \t\[]*(?:(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){{{DEPTH}}}""", text):
        raise Refusal(_TOO_DEEP)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).rpartition(" (at ")
        number = re.match(r"line ([0-9]+)", place)
        if number is None:
            raise Refusal(f"The file is not valid TOML at its end: {cause[:200]}.") from None
        line = text.split("\n")[int(number[1]) - 1]
        raise Refusal(f"Line {number[1]} is not valid TOML: {_toml_advice(line, cause[:200])}.") from None


def _toml_advice(line: str, cause: str) -> str:
    if re.search(r"(^|[=\[,])\s*[“”„‘’]", line):
        return 'text needs plain double quotes ("), not curly ones'
    if re.search(r"=\s*(True|False|TRUE|FALSE)\b", line):
        return "write true and false in lower case"
    if cause == "Invalid value" and re.search(r"=\s*[^\W\d]", line):
        return 'text needs double quotes around it, as in name = "Owl"'
    if cause.startswith("Cannot overwrite"):
        return "this key was already given. Keep one"
    if cause.startswith("Cannot declare"):
        return "a heading that repeats needs double brackets, as in [[rule]]"
    if "\xa0" in line:
        return "it holds a no-break space. Type the spaces again"
    return cause


def _require_shallow(document: dict[str, Any]) -> None:
    level: list[Any] = [document]
    for _ in range(DEPTH):
        held = (value for parent in level for value in (parent.values() if isinstance(parent, dict) else parent))
        level = [value for value in held if isinstance(value, dict | list)]
    if level:
        raise Refusal(_TOO_DEEP)
