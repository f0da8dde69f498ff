"""From what a person typed or pasted to what the grammar reads."""

import re
import string

from ..core.names import clean
from ..core.refusal import Refusal
from . import limits

# Spaces and a pasted command do not count towards the limit, up to this much.
_PASTED_LENGTH = 4 * limits.LENGTH
_COMMAND = re.compile(r"^(?:[/!](?:roll dice|roll|r|odds)(?![a-ce-z]) ?|roll )?(?:expression ?: ?)?", re.IGNORECASE)
_QUOTED = re.compile(r"^(?:(`+)([^`]*)`*|[\"“”'‘’]([^\"“”'‘’]*)[\"“”'‘’]$)")
_LABEL = re.compile(r"([\[［【][^\[\]［］【】]*[\]］】])")
_FULL_WIDTH = {chr(code + 0xFEE0): chr(code).lower() for code in range(0x21, 0x7F)}
_PLAIN = str.maketrans(
    _FULL_WIDTH
    | dict(zip(string.ascii_uppercase, string.ascii_lowercase, strict=True))
    | dict.fromkeys("−–—‐‑‒➖", "-")
    | dict.fromkeys("×✕✖∗⋅", "*")
    | {"÷": "/", "➕": "+", "。": ".", "、": ","}
)


def tidy(typed: str) -> str:
    """The text on one line, without the command or the backticks that were pasted with it."""
    _require_short(typed, _PASTED_LENGTH)
    line = _COMMAND.sub("", clean(typed, "expression", _PASTED_LENGTH, required=False), 1)
    if quoted := _QUOTED.match(line):
        inside = (quoted[2] if quoted[1] else quoted[3]).strip()
        line = " ".join((_COMMAND.sub("", inside, 1) + line[quoted.end() :]).split())
    if not line:
        raise Refusal("There is nothing to roll. Type some dice, such as 2d6+3.")
    _require_short(line, limits.LENGTH)
    return line


def _require_short(text: str, most: int) -> None:
    if len(text) > most:
        raise Refusal(f"That is {len(text):,} characters long, and the limit is {limits.LENGTH}. Shorten it.")


def plain(line: str) -> str:
    """The line in lower case, with ASCII signs, outside its labels.

    Every character keeps its place, so that an error can point.
    """
    parts = _LABEL.split(line)
    return "".join(f"[{part[1:-1]}]" if index % 2 else part.translate(_PLAIN) for index, part in enumerate(parts))
