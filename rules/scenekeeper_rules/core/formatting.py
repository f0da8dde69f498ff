"""Reading the formatting that users type in Discord, by Discord's own rules, so that it can be cut without harm."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

Kind = Literal["spoiler", "bold", "underline", "italic", "struck", "code", "quote", "line", "link", "escape"]


class Marked(NamedTuple):
    """A stretch of formatted text: its marks, and what stands between them. A `line` is a heading or a list's item."""

    kind: Kind
    opening: str
    parts: Sequence["Marked | str"]
    closing: str = ""


Part = Marked | str

# Nothing inside these is formatting.
VERBATIM: tuple[Kind, ...] = ("code", "link", "escape")
# Each has three groups: the opening, the inside and the closing.
_PATTERNS: Sequence[tuple[Kind, str]] = (
    ("escape", r"(\\)([^0-9A-Za-z\s])()"),
    ("code", r"(```(?:[\w+.#-]{1,20}\n|\n)?)(.+?)(\n?```)"),
    ("code", r"(``?+)(?!`)(.*?[^`])(\1)(?!`)"),
    ("link", r"()(\]\(<?https?://[^\s()<>]+>?\)|<https?://[^\s<>]+>|<a?:\w+:\d+>)()"),
    ("link", r"""()(https?://[^\s<]+[^<.,:;"')\]\s])()"""),
    ("spoiler", r"(\|\|)(.+?)(\|\|)"),
    ("bold", r"(\*\*)((?:\\.|[^\\])+?)(\*\*)(?!\*)"),
    ("underline", r"(__)((?:\\.|[^\\])+?)(__)(?!_)"),
    ("italic", r"(\*)(?=\S)((?:\s*+(?:\*\*|\\.|[^\s*\\]))+?)(\*)(?!\*)"),
    ("italic", r"(?<![^\W_])(_)((?:__|\\.|[^\\_])+?)(_)(?![^\W_])"),
    ("struck", r"(~~)(.+?)(~~)"),
    ("quote", r"^( {0,8}>>> )(.+)()"),
    # Unlike Discord's, it takes in the rest of a spoiler that starts in it, which would otherwise be shown.
    ("quote", r"^( {0,8}> )((?:\|\|.+?\|\||[^\n]|\n(?= {0,8}>(?: |$)))*+)()"),
    ("line", r"^(#{1,3} |-# | {0,12}(?:[-*]|\d{1,9}\.) )([^\n]+)()"),
)
_RULES = [(kind, re.compile(pattern, re.MULTILINE | re.DOTALL)) for kind, pattern in _PATTERNS]
# Where something may start. A run of one mark that opens nothing is passed over whole, which keeps reading quick.
_START = re.compile(r"([*_~|`])\1*|[\\<\]]|https?://|^[-#>\d ]", re.MULTILINE)
_QUOTED = re.compile(r"(?<=\n) {0,8}>(?: |$)", re.MULTILINE)


def read(text: str, within: frozenset[Kind] = frozenset()) -> list[Part]:
    """The text in parts. A mark that is never closed is plain text."""
    parts: list[Part] = []
    done = passed = 0
    while start := _START.search(text, passed):
        at, passed = start.span()
        tried = ((kind, rule.match(text, at)) for kind, rule in _RULES if _may_open(kind, within, at))
        if found := [(kind, match) for kind, match in tried if match]:
            kind, match = max(found, key=lambda pair: pair[1].end())
            opening, inside, closing = match.groups()
            if kind == "quote":
                opening, inside = "> ", inside if ">>>" in opening else _QUOTED.sub("", inside)
            inner = [inside] if kind in VERBATIM else read(inside, within | {kind})
            parts += [text[done:at], Marked(kind, opening, inner, closing)]
            done = passed = match.end()
    return [part for part in (*parts, text[done:]) if part]


def _may_open(kind: Kind, within: frozenset[Kind], at: int) -> bool:
    # What follows an opening mark is not at the start of a line, unless that mark is a quotation's.
    is_mid_line = at == 0 and bool(within - {"quote"})
    return kind not in within and not (is_mid_line and kind in ("quote", "line"))


def written(parts: Sequence[Part]) -> str:
    """The parts as text again."""
    return "".join(part if isinstance(part, str) else wrapped(part, written(part.parts)) for part in parts)


def wrapped(marked: Marked, inside: str) -> str:
    """Other text between the same marks."""
    return marked.opening + (inside.replace("\n", "\n> ") if marked.kind == "quote" else inside) + marked.closing


def unmarked(parts: Sequence[Part], spoiler: str) -> Iterator[str]:
    """The words alone, with `spoiler` in place of each spoiler."""
    for part in parts:
        if isinstance(part, str):
            yield part
        elif part.kind == "spoiler":
            yield spoiler
        else:
            yield from unmarked(part.parts, spoiler)


def cut(parts: Sequence[Part], at: int) -> tuple[str, str]:
    """What is written before this position, and from it on. Whatever is open there is closed, and opened again."""
    for index, part in enumerate(parts):
        text = written([part])
        if at >= len(text):
            at -= len(text)
            continue
        if isinstance(part, str):
            head, tail = text[:at], text[at:]
        elif part.kind == "escape":
            head, tail = "", text
        else:
            before = text[len(part.opening) : at]
            halves = cut(part.parts, len(_QUOTED.sub("", before) if part.kind == "quote" else before))
            trimmed = (half.strip("\n" if part.kind == "code" or not part.closing else None) for half in halves)
            head, tail = (wrapped(part, half) if half else "" for half in trimmed)
        return written(parts[:index]) + head, tail + written(parts[index + 1 :])
    return written(parts), ""
