"""Text that keeps its paragraphs and its formatting, unlike a name."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from typing import Annotated

from pydantic import Field

from . import limits
from .formatting import cut, read, unmarked, written
from .model import FreeText
from .names import clean
from .refusal import Refusal

Prose = Annotated[FreeText, Field(max_length=limits.PROSE)]
SPOILER = "(spoiler)"
# Where to part prose, best first: after a paragraph, a line, a sentence, a word.
_BREAKS = tuple(map(re.compile, (r"\n(?:> )?\n", r"\n", r"[.!?…][\"”’*_|]* |[。！？]", " ")))
# What could make a heading, a quotation or a list of words that have come to start a line.
_STARTS_A_BLOCK = re.compile(r"[-#>*+]|\d+[.)]")


def clean_prose(text: str, what: str = "text", *, required: bool = True) -> str:
    """Typed prose without what cannot be seen, and within its limit. Indents stay, since they nest a list."""
    lines = ((line, clean(line, what, len(line), required=False)) for line in text.expandtabs(4).splitlines())
    indented = (" " * (len(line) - len(line.lstrip(" "))) + words if words else "" for line, words in lines)
    prose = re.sub(r"\n{3,}", "\n\n", "\n".join(indented)).strip()
    if required and not prose.strip("\u200c\u200d\ufe0f\n "):
        raise Refusal(f"The {what} is empty. Type one and try again.")
    if len(prose) > limits.PROSE:
        raise Refusal(f"The {what} is {len(prose):,} characters long, and the limit is {limits.PROSE:,}. Shorten it.")
    return prose


def excerpt(text: str, most: int) -> str:
    """Prose of at most so many characters. It ends on a whole word, and a spoiler that is cut stays a spoiler."""
    return text if len(text) <= most else _parted(written(read(text)), most - 1, len, _BREAKS[-1:])[0].rstrip() + "…"


def gist(text: str, most: int = limits.PROSE) -> str:
    """Prose as one line of plain text, for where formatting is not shown. Its spoilers are left out."""
    line = " ".join("".join(unmarked(read(text), SPOILER)).split())
    return line if len(line) <= most else line[: _break_in(line, most, _BREAKS[-1:])][: most - 1].rstrip() + "…"


def stopped(sentence: str) -> str:
    """A sentence that ends in a user's words, with a full stop unless they have ended it themselves."""
    return sentence if sentence.rstrip("\"”’')").endswith(tuple(".!?…。！？")) else f"{sentence}."


def pieces(text: str, most: int, size: Callable[[str], int] = len) -> Iterator[str]:
    """Prose in pieces of at most this size, each with its own formatting whole, for one message after another."""
    if size(text) > most:
        text = written(read(text))
    while size(text) > most:
        head, tail = _parted(text, most, size, _BREAKS)
        if head.strip():
            yield head.rstrip("\n")
        was_mid_line = not head.endswith("\n") and text.endswith(tail) and not tail.startswith("> ")
        text = f"\u200b{tail}" if was_mid_line and _STARTS_A_BLOCK.match(tail) else tail.lstrip("\n")
    if text.strip():
        yield text


def _parted(text: str, most: int, size: Callable[[str], int], breaks: tuple[re.Pattern[str], ...]) -> tuple[str, str]:
    parts = read(text)
    end = bisect_right(range(1, most + 1), most, key=lambda length: size(text[:length]))
    # The marks that close the first half take room too.
    while (over := size((halves := cut(parts, _break_in(text, end, breaks)))[0]) - most) > 0 and end > 0:
        end = max(end - over, 0)
    return halves


def _break_in(text: str, end: int, breaks: tuple[re.Pattern[str], ...]) -> int:
    """The best place to part the text in the second half of what comes before `end`."""
    found = ([match.end() for match in kind.finditer(text, end // 2, end)] for kind in breaks)
    return next((ends[-1] for ends in found if ends), end)
