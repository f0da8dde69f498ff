"""Markdown that is safe by default: a plain `str` is always escaped, and only an `Md` is sent as it stands.

Joining an `Md` with `+` or in an f-string gives a plain `str`, so a slip shows as stray backslashes, never as a
user's text taking effect.
"""

import re
from collections.abc import Iterable

_INLINE = re.compile(r"[\\*_~`|\[\]<]|:(?=//)")
_LINE_START = re.compile(r"^( *)(?=(?:#{1,3}|-#?|\+)(?:\s|$)|>)|^( *\d{1,9})(?=[.)]\s)", re.MULTILINE)
_BAR_CELLS = 12
_FRACTION = re.compile(r"(?:(?<=[^\W\d])|(?<=\w\*\*)) [+−]?\d[\d,]* / \d")
_CHANGE = re.compile(r"(?:(?:(?<=[:,] )[A-Z][a-z]+ [a-z]+|(?<=[^\W\d])) \d+|\d) → \d")
# A capitalised word and its number, or a count that opens a part: "Defense 2", "· 2 extra hits", "(1 round".
_NUMBERED = re.compile(r"\b[A-Z][a-z]{1,20} [+−]?\d+\b|(?:(?<=· )|(?<=\())\d+ (?=[a-z])")
# A short label and its number, with a dot on at least one side: "Stamina 4", "**Extra hits** 1 / 2", "Parry +6".
_FIGURE = r"(?:\*\*)?[^\W\d][^\n·*]{0,20}?(?:\*\*)? [+−]?\d[\d,]*(?: / \d[\d,]*)?(?:\*\*)?"
_LABELLED = re.compile(rf"(?<=· ){_FIGURE}(?= ·|$)|(?:^|(?<=^-# )|(?<=\*\* )){_FIGURE}(?= ·)", re.MULTILINE)


class Md(str):
    """Text that is already Markdown, and so is not escaped."""

    __slots__ = ()


def escape(text: object) -> Md:
    if isinstance(text, Md):
        return text
    # Functions rather than templates, which `re` parses on each call before it knows that nothing matches.
    inline = _INLINE.sub(lambda mark: f"\\{mark[0]}", str(text))
    return Md(_LINE_START.sub(lambda start: f"{start[0]}\\", inline))


def md(template: str, *values: object) -> Md:
    """Fills a template of ours with escaped values, as in `md("**{}** rolls {}", name, total)`."""
    return Md(template.format(*map(escape, values)))


def join(separator: str, parts: Iterable[object]) -> Md:
    """The parts that are not empty, escaped."""
    return Md(separator.join(escape(part) for part in parts if part not in (None, "")))


def dotted(*parts: object) -> Md:
    return join(" · ", parts)


def bold(text: object) -> Md:
    return md("**{}**", text)


def struck(text: object) -> Md:
    return md("~~{}~~", text)


def heading(text: object) -> Md:
    return md("### {}", text)


def small(text: object) -> Md:
    """A line of small, grey print. Without text, no line."""
    return md("-# {}", text) if text else Md()


def mention(user: int) -> Md:
    """Shows a user's name. It pings nobody: a card's `Ping` does that."""
    return Md(f"<@{user}>" if user else "someone")


def channel_link(channel: int | None) -> Md:
    return Md(f"<#{channel}>")


def bar(value: int, full: int) -> Md:
    """A progress bar. It is full only once the value is, and empty only while that is nothing."""
    filled = _BAR_CELLS if value >= full else max(min(value, 1), _BAR_CELLS * value // max(full, 1), 0)
    return Md("▰" * filled + "▱" * (_BAR_CELLS - filled))


def unbroken(text: str) -> str:
    """The text with no-break spaces between each label and its number, so that a phone wraps elsewhere."""

    def joined(found: re.Match[str]) -> str:
        return found[0].replace(" ", "\N{NO-BREAK SPACE}")

    text = _LABELLED.sub(joined, text) if "·" in text else text
    text = _CHANGE.sub(joined, text) if " → " in text else text
    return _NUMBERED.sub(joined, _FRACTION.sub(joined, text) if " / " in text else text)


def shorten(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip("\\") + "…"
