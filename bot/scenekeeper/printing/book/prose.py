"""Prose as HTML, formatted as Discord would show it. Whatever else was typed stays text."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline

from scenekeeper_rules.core.formatting import Marked, Part, read, wrapped

_RULES = ("backticks", "blockquote", "emphasis", "escape", "fence", "heading", "list", "newline", "strikethrough")
_LINKS = ("autolink", "link")
_SPOILER = "||"
# Discord has three levels of heading, so the sixth is free to stand for its small print.
_SMALL_PRINT = "###### "
_EMOJI = re.compile(r"<a?(:\w+:)\d+>")


def html_of(prose: str) -> str:
    return str(_parser().render(_commonmark(read(prose))))


def _commonmark(parts: Sequence[Part]) -> str:
    return "".join(part if isinstance(part, str) else _respelt(part) for part in parts)


def _respelt(marked: Marked) -> str:
    """What Discord reads as one stretch of formatting, written so that CommonMark reads the same."""
    inside = _commonmark(marked.parts)
    match marked.kind:
        case "spoiler" | "bold" | "underline" | "italic" | "struck":
            return "\n".join(_marked_lines(marked, inside))
        case "quote":
            # Without the gap, the next line would be quoted too.
            return wrapped(marked, inside) + "\n"
        case "line":
            return wrapped(marked._replace(opening=_SMALL_PRINT) if marked.opening == "-# " else marked, inside)
        case "code" if marked.opening.startswith("```"):
            return f"\n```\n{inside}\n```\n"
        case "link":
            return f"<{inside}>" if inside.startswith("http") else _EMOJI.sub(r"\1", inside)
    return wrapped(marked, inside)


def _marked_lines(marked: Marked, inside: str) -> Iterator[str]:
    """Each line between marks of its own, since CommonMark's neither span paragraphs nor have a space inside."""
    for line in inside.split("\n"):
        words = line.strip()
        yield line.replace(words, wrapped(marked, words), 1) if words.strip("`") else ""


@cache
def _parser() -> MarkdownIt:
    """Only these rules are on, so there is no raw HTML and no image."""
    parser = _Parser("zero", {"breaks": True}).enable([*_RULES, *_LINKS])
    parser.inline.add_terminator_char("|")
    parser.inline.ruler.before("emphasis", "spoiler", _spoiler)
    parser.core.ruler.push("retag", _retag)
    return parser


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        return url.lower().startswith(("http://", "https://"))


def _spoiler(state: StateInline, silent: bool) -> bool:
    start, limit = state.pos + len(_SPOILER), state.posMax
    if not state.src.startswith(_SPOILER, state.pos):
        return False
    state.pos = start
    # A token at a time, so that marks inside code do not close it.
    while state.pos < limit and not (state.pos > start and state.src.startswith(_SPOILER, state.pos, limit)):
        state.md.inline.skipToken(state)
    end, state.pos = state.pos, start - len(_SPOILER)
    if end >= limit:
        return False
    if not silent:
        state.push("spoiler_open", "span", 1).attrs = {"class": "spoiler", "tabindex": "0"}
        state.pos, state.posMax = start, end
        state.md.inline.tokenize(state)
        state.push("spoiler_close", "span", -1)
    state.pos, state.posMax = end + len(_SPOILER), limit
    return True


def _retag(state: StateCore) -> None:
    """Makes `__` underline, and keeps a typed heading from passing for one of the book's."""
    for block in state.tokens:
        if block.type in ("heading_open", "heading_close"):
            if block.nesting == 1:
                block.attrSet("class", "small" if block.tag == "h6" else "subhead")
            block.tag = "p"
        for token in block.children or ():
            if token.markup == "__":
                token.tag = "u" if token.nesting else token.tag
