"""From a file's bytes to plain data, within limits."""

import json
import math
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import ijson

from ..core.refusal import Refusal
from ..tables.foundry import is_foundry_table
from .decoding import as_typed, require_text, to_utf8, trimmed, unpack
from .kinds import ADVENTURE, CAMPAIGN, PACK, TABLE, FileKind
from .streaming import stream_object, without_repeats

DEPTH = 32
# Parsed, a value takes far more memory than its few bytes of text.
VALUES = 24_000_000

_TOO_DEEP = f"The file nests deeper than the limit of {DEPTH} levels."
_ADVENTURE_HEADING = re.compile(
    rb"(?im)^ {0,3}## +[*_]*(person|place|thing|clue|handout|enemy|note|scene|table|clock)[*_ ]*:"
)
_GAME_LINE = re.compile(rb"(?im)^[-* ]*game\**:")
_TOML_HEADER = re.compile(rb"(?im)^[ \t]*(system|format) *=|\A\s*\{")
_JSON = json.JSONDecoder(object_pairs_hook=without_repeats)


def parse(data: bytes, kind: FileKind) -> dict[str, Any]:
    """A JSON or TOML file, gzipped or not, in any Unicode encoding.

    A campaign's long lists stay as text, for `parse_item` to read one item at a time.
    """
    data = unpack(data, kind)
    require_text(data)
    data = trimmed(to_utf8(data))
    # A campaign's text is kept to the letter, unless it was copied out of a chat.
    if kind is not CAMPAIGN or re.match(rb"\s*```", data) or not re.search(rb'(?i)" *log *"', data):
        data = as_typed(data)
    if not data.strip():
        raise Refusal("The file is empty.")
    if is_adventure(data):
        raise kind.not_this(ADVENTURE)
    if sum(map(data.count, b",[{")) > VALUES:
        raise Refusal(f"The file holds more than the limit of {VALUES:,} values.")
    with _naming_faults():
        if not re.match(rb"\s*(\{|\[\s*[{\[\]]\s*[\"\[\]{}]|//|/\*)", data):
            document = _toml(data)
        elif kind is CAMPAIGN and re.match(rb"\s*\{", data):
            document = _streamed(data)
        else:
            document = _JSON.decode(data.decode())
    if not isinstance(document, dict):
        raise Refusal("The file should be one object in { }, not a list.")
    if kind is not TABLE and is_foundry_table(document):
        raise kind.not_this(TABLE)
    _require_shallow(document)
    return document


def is_adventure(utf8: bytes) -> bool:
    return has_adventure_parts(utf8) or (not is_data(utf8) and bool(_GAME_LINE.search(utf8, 0, ADVENTURE.most)))


def has_adventure_parts(utf8: bytes) -> bool:
    return not is_data(utf8) and bool(_ADVENTURE_HEADING.search(utf8, 0, ADVENTURE.most))


def is_data(utf8: bytes) -> bool:
    """Whether it starts as this project's JSON and TOML files do."""
    return bool(_TOML_HEADER.search(utf8, 0, 4096))


def parse_value(text: bytes) -> Any:
    """One item of a campaign's list, whatever its type."""
    with _naming_faults():
        return _JSON.decode(text.decode())


def parse_item(text: bytes) -> dict[str, Any]:
    """One item of a campaign's list, which must be an object."""
    item = parse_value(text)
    if not isinstance(item, dict):
        raise Refusal("It should be an object in { }.")
    if text.count(b"[") + text.count(b"{") > DEPTH:
        _require_shallow(item)
    return item


def _streamed(data: bytes) -> dict[str, Any]:
    try:
        return stream_object(data)
    except ijson.JSONError:
        _name_the_fault(data)
        raise Refusal("The file is not valid JSON.") from None


def _name_the_fault(data: bytes) -> None:
    """Raises what ijson stopped at, with the place that ijson does not give. No object is kept on the way."""
    # json lets these two words pass unless they are respelt.
    text = data.replace(b"NaN", b"NAN").replace(b"Infinity", b"INFINITY").decode()

    def require_small(number: str) -> None:
        fits = abs(int(number)) < 2**63 if number.lstrip("-").isdigit() else math.isfinite(float(number))
        if not fits:
            line = text.count("\n", 0, text.find(number)) + 1
            raise Refusal(f"Line {line:,} holds a number that is too large: {number[:40]}.")

    json.loads(text, object_pairs_hook=lambda _: None, parse_int=require_small, parse_float=require_small)


@contextmanager
def _naming_faults() -> Iterator[None]:
    try:
        yield
    except json.JSONDecodeError as error:
        place = f"Line {error.lineno:,}, column {error.colno:,}"
        raise Refusal(f"{place} is not valid JSON: {_json_advice(error)}.") from None
    except RecursionError:
        raise Refusal(_TOO_DEEP) from None
    except ValueError:
        raise Refusal("The file holds a number with thousands of digits.") from None


def _json_advice(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip()[-1:], error.doc[error.pos : error.pos + 200].lstrip()
    if not after or error.msg.startswith("Unterminated"):
        return "the file ends too soon. Part of it may be missing"
    if after.startswith(("//", "/*", "#")):
        return "JSON has no comments. Remove this one"
    if after.upper().startswith(("NAN", "INFINITY", "-INFINITY")):
        return "JSON has no NaN or Infinity. Write a number"
    if "trailing comma" in error.msg or (before == "," and after[0] in "]}"):
        return "the last item before a closing bracket takes no comma"
    if after[0] in "“”„‘’'":
        return 'text needs plain double quotes ("), not curly or single ones'
    return error.msg.removesuffix(" at")


def _toml(data: bytes) -> dict[str, Any]:
    if len(data) > PACK.most:
        raise Refusal(f"That is not JSON, and too large for a pack: the limit is {PACK.most / 2**20:g} MB.")
    text = data.decode()
    # The parser's work grows with the square of a dotted key's length.
    if re.search(
        rf"""(?m)(?:^|[{{,])[ \t\[]*+(?:(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){{{DEPTH}}}""", text
    ):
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
    return cause


def _require_shallow(document: dict[str, Any]) -> None:
    level: list[Any] = [document]
    for _ in range(DEPTH):
        held = (value for parent in level for value in (parent.values() if isinstance(parent, dict) else parent))
        level = [value for value in held if isinstance(value, dict | list)]
    if level:
        raise Refusal(_TOO_DEEP)
