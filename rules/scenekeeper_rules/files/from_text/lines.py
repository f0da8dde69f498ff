"""A text's lines, without the marks of Markdown, chat or a spreadsheet."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from ...core.names import clean
from ...core.refusal import Refusal

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

MOST_LINES = 1000
MOST_CHARACTERS = 100_000
LONGEST_LINE = 4000

_MARKS = re.compile(r"(?:> ?)*(?:-# )?(?:(?P<heading>#{1,6} )|(?P<bullet>[•◦▪‣] ?|(?:[-*+–—]|\d{1,3}[.)]) ))?")
_RULE = re.compile(r"[-=_*|:,; ]*|```\w*")
_ALL_BOLD = re.compile(r"(\*\*|__)[^*_]+\1:?")


class Line(NamedTuple):
    """One line. A blank one, or a rule, has no text."""

    number: int
    text: str
    bullet: str = ""
    # True for a Markdown heading, or a line that is all bold.
    is_heading: bool = False


def lines_of(text: str) -> Iterator[Line]:
    lines = text.splitlines()
    if len(lines) > MOST_LINES or len(text) > MOST_CHARACTERS:
        raise Refusal(f"A character as text has at most {MOST_LINES:,} lines and {MOST_CHARACTERS:,} characters.")
    for number, typed in enumerate(lines, start=1):
        line = clean(re.sub(r"\t+", " | ", typed.strip()), f"line {number:,}", LONGEST_LINE, required=False)
        marks = _MARKS.match(line)
        if marks is None or _RULE.fullmatch(line):
            yield Line(number, "")
            continue
        body, bullet = line[marks.end() :].strip("| "), (marks["bullet"] or "").strip()
        yield Line(
            number, _unmarked(body), bullet, bool(marks["heading"] or (not bullet and _ALL_BOLD.fullmatch(body)))
        )


def _unmarked(text: str) -> str:
    tokens = (token for inline in _markdown().parseInline(text) for token in inline.children or ())
    return "".join(token.content for token in tokens).strip()


@cache
def _markdown() -> "MarkdownIt":
    # Imported only when text is read, which keeps it out of the bot's start-up.
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable(["emphasis", "escape", "backticks"])
