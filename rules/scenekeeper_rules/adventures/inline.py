"""What one line of an adventure can hold: a key and its value, links, and names with their formatting."""

import re
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

BULLET = re.compile(r" *(?:[-*+•]|[0-9]{1,3}[.)]) (?:\[[ xX]\] )?")
PICTURE = re.compile(r"!\[\[[^\[\]]*\]\]|!\[[^\[\]]*\]\([^()]*\)")
_LINK = re.compile(r"\[\[(?P<target>[^\[\]|]+?)(?:\\?\|(?P<shown>[^\[\]]*))?\]\]")
_KEYED = re.compile(
    r"(?P<open>[*_]{0,3})(?P<key>[^\W\d_][^:：*_()]{0,40}?)(?P<early>[*_]{0,3})(?: ?\((?P<game>[^()]{1,40})\))?"
    r"(?P<late>[*_]{0,3}) ?[:：]{1,2}(?P<value>.*)"
)
_BLOCK_ID = re.compile(r"(?:^| )\^(?=[0-9-]*[A-Za-z]|[0-9]{6})[A-Za-z0-9-]{2,40} *$")
_HIGHLIGHT = re.compile(r"(?<![\w=\\])==(?=[^\s=])([^=]+)(?<=\S)==(?![\w=])")
_TASK = re.compile(r"^( *[-*+] )\[([ xX])\] ")
_A_FULL_LINE = 60
_NEEDS_ESCAPE = re.compile(r"[\\*_`\[]|#$|(?<=%)%|(?<=<)!|&(?=#?\w+;)")


class Keyed(NamedTuple):
    """A line such as "- **Difficulty (Uune):** 10". Its value is as it was written."""

    key: str
    game: str
    value: str
    is_item: bool


def keyed(line: str) -> Keyed | None:
    bullet = BULLET.match(line)
    found = _KEYED.fullmatch(line[bullet.end() :] if bullet else line.lstrip())
    if found is None:
        return None
    value, marks = found["value"], "" if found["early"] or found["late"] else found["open"][::-1]
    value = value.removeprefix(marks) if value.startswith(marks) else value.removesuffix(marks)
    return Keyed(found["key"].strip(), found["game"] or "", value.strip(), bool(bullet))


def is_wrapped(above: str, line: str) -> bool:
    """Whether an editor broke a sentence between these lines of prose, unlike a writer who meant a new line."""
    is_plain = not any(BULLET.match(each) or each.startswith((" ", ">", "#", "|")) for each in (above, line))
    return is_plain and bool(line) and len(above) >= _A_FULL_LINE and (above[-1].isalnum() or above[-1] in ",;")


def unlinked(text: str, *, to_targets: bool = False) -> str:
    """The text with each [[link]] as the words that it shows or, `to_targets`, as the name that it leads to."""

    def words(link: re.Match[str]) -> str:
        target = re.split("[#/]", link["target"])[-1] if to_targets or "#" in link["target"] else link["target"]
        return target if to_targets else link["shown"] or target

    return _LINK.sub(words, text)


def for_discord(line: str) -> str:
    """A line of prose without the marks of Obsidian's that Discord would show as typed."""
    line = _HIGHLIGHT.sub(r"**\1**", _BLOCK_ID.sub("", line))
    return _TASK.sub(lambda task: task[1] + ("☐ " if task[2] == " " else "☑ "), line)


def plain(markdown: str, *, to_targets: bool = False) -> str:
    """A name or a value, without its formatting."""
    text = unlinked(markdown, to_targets=to_targets)
    if not re.search(r"[\\*_`&]", text):
        return text.strip()
    (inline,) = _inline_parser().parseInline(text)
    return "".join(token.content for token in inline.children or ()).strip()


def escaped(text: str) -> str:
    """Plain text as Markdown that `plain` gives back, and in which no secret starts."""
    markdown = _NEEDS_ESCAPE.sub(lambda mark: f"\\{mark[0]}", text).replace("\n", "&#10;")
    return re.sub(
        r"(?i)s(?=ecrets?[\\*_ ]*[:：])|m(?=(?<=[gd]m)[^:：]{0,12}[:：])", lambda s: f"&#{ord(s[0])};", markdown
    )


@cache
def _inline_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable(["emphasis", "escape", "backticks", "entity"])
