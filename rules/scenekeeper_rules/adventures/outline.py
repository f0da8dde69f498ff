"""An adventure's lines, gathered under its headings."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from ..core.names import clean
from ..core.refusal import Refusal
from .inline import keyed, plain
from .keys import Kind, ending_named, kind_named
from .secrecy import secret_start

MOST_LINES = 200_000
LONGEST_LINE = 10_000
# In front of a line that is prose, whatever it looks like. No editor escapes a space, so none writes this unasked.
LITERAL = "\\ "
RULE = re.compile(r" *(?:[-*_=] ?){3,}| *[-=]+")
COMMENT = re.compile("%%|<!--")
_MARKUP = re.compile(r"^\\ |^ *(?:#|```|~~~)|\[[\[!]|!\[")
_HEADING = re.compile(r" *(#{1,6})(?=[^#\s])")


@dataclass(slots=True)
class Line:
    """A line, and what Markdown makes of it."""

    number: int
    text: str
    # What stood in a comment, which its writer meant no reader to see.
    comment: str = ""
    is_literal: bool = False
    is_code: bool = False
    # The level and the words of a heading.
    level: int = 0
    heading: str = ""


@dataclass
class Section:
    """A heading that starts a part, and the lines under it. Without a kind, it is a note."""

    line: int
    kind: Kind | None
    name: str
    lines: list[Line] = field(default_factory=list)
    # True if its heading is under a scene's, where it may have been meant as a part of that scene.
    is_in_a_scene: bool = False


@dataclass
class Outline:
    """An adventure's introduction, whose name is the title, its other sections, and what its front matter says."""

    introduction: Section
    sections: list[Section] = field(default_factory=list)
    game: str = ""


def has_markup(line: str) -> bool:
    """Whether a line is more than prose, whatever the keys are."""
    return bool(_MARKUP.search(line) or COMMENT.search(line) or RULE.fullmatch(line) or secret_start(line))


def outline_of(text: str) -> Outline:
    lines, front_matter = _parsed(text)
    settings = {found.key.casefold(): found.value.strip("\"'") for found in map(keyed, front_matter) if found}
    outline = Outline(Section(1, None, settings.get("title", "")), game=settings.get("game", ""))
    section, has_title = outline.introduction, False
    scene, scene_level = None, 0
    for line in lines:
        kind, name = _kind_and_name(line.heading)
        is_sequel = scene and line.level and not kind and ending_named(name)
        if scene and is_sequel:
            section = scene
        if line.level == 1 and not (kind or outline.sections or has_title):
            section.name, has_title = name, True
        elif kind or (line.level in (1, 2) and not is_sequel):
            is_in_a_scene = bool(scene) and kind != "scene" and line.level > scene_level
            outline.sections.append(section := Section(line.number, kind, name, is_in_a_scene=is_in_a_scene))
            if not is_in_a_scene:
                scene, scene_level = section if kind == "scene" else None, line.level
        else:
            section.lines.append(line)
            continue
        section.lines.append(Line(line.number, "", line.comment))
    return outline


def _kind_and_name(heading: str) -> tuple[Kind | None, str]:
    words = plain(heading)
    found = re.fullmatch(r"[\W\d]*+([^\W\d]+)(?: [0-9]{1,3})?(?: ?[:：]| [-–—] |—)(.*)", words)
    kind = kind_named(found[1]) if found else None
    return (kind, found[2].strip()) if found and kind else (None, words)


def _parsed(text: str) -> tuple[list[Line], list[str]]:
    """The lines, and apart from them those of the front matter."""
    from markdown_it import MarkdownIt
    from mdit_py_plugins.front_matter import front_matter_plugin

    lines, front_matter = list(_lines(text)), []
    # Neither HTML nor an indent may hide a heading, or the part under it would run on in the one above.
    parser = MarkdownIt("commonmark", {"html": False}).disable(["code", "reference", "inline"])
    first = next((place for place, line in enumerate(lines) if line.text), 0)
    lines = lines[first:]
    tokens = parser.use(front_matter_plugin).parse("".join("x\n" if e.is_literal else f"{e.text}\n" for e in lines))
    for token, following in pairwise([*tokens, None]):
        if not token or not token.map:
            continue
        block = lines[token.map[0] : token.map[1]]
        if token.type == "front_matter" and not any(line.text.startswith("## ") for line in block):
            front_matter = block
        elif token.type in ("fence", "front_matter"):
            _mark_code(block)
        elif token.type == "heading_open" and following:
            _mark_heading(block, int(token.tag[1]), following.content, is_first=block[0] is lines[len(front_matter)])
    return lines[len(front_matter) :], [line.text for line in front_matter]


def _mark_code(block: list[Line]) -> None:
    for line in block:
        line.is_code = True
        if not line.is_literal and line.text.startswith("## ") and _kind_and_name(line.text[3:])[0]:
            raise Refusal(
                f"Line {block[0].number:,} opens a block that takes in the heading on line {line.number:,}. "
                "Close the block before it."
            )


def _mark_heading(block: list[Line], level: int, words: str, *, is_first: bool) -> None:
    first = block[0]
    if first.text.lstrip().startswith("#") and len(block) == 1:
        first.level, first.heading = level, words
    # A line of dashes under text is far more often a rule than an underline.
    elif len(block) == 2 and not first.is_literal and not first.text.startswith(("-", "*", ">")):
        is_part = _kind_and_name(words)[0] not in (None, "clue", "enemy", "clock", "note")
        if (is_first and level == 1) or (is_part and not secret_start(words)):
            first.level, first.heading, block[1].text = level, words, ""


def _lines(text: str) -> Iterator[Line]:
    typed = text.expandtabs(4).splitlines()
    if len(typed) > MOST_LINES:
        raise Refusal(f"The file has {len(typed):,} lines, and the limit is {MOST_LINES:,}. Split it in two.")
    closer, opened = "", 0
    for number, raw in enumerate(typed, 1):
        is_literal = not closer and raw.startswith(LITERAL)
        raw = raw.removeprefix(LITERAL) if is_literal else raw
        words = clean(raw, f"text on line {number:,}", LONGEST_LINE, required=False)
        line = Line(number, " " * (len(raw) - len(raw.lstrip(" "))) + words if words else "", is_literal=is_literal)
        if not is_literal and (closer or COMMENT.search(line.text)):
            was, closer = closer, _take_comments(line, closer)
            opened = opened if was else number
        if not line.is_literal and (found := _HEADING.match(line.text)) and _kind_and_name(line.text)[0]:
            line.text = f"{found[1]} {line.text[found.end() :]}"
        yield line
    if closer:
        raise Refusal(f"Line {opened:,} opens a comment that is never closed. End it with {closer}, or remove it.")


def _take_comments(line: Line, closer: str) -> str:
    """Moves a line's comments out of its text. `closer` ends the one that is open, before the line and after it."""
    rest, line.text = line.text, ""
    while rest:
        if closer:
            comment, closed, rest = rest.partition(closer)
            line.comment, closer = f"{line.comment} {comment}".strip(), "" if closed else closer
        elif found := COMMENT.search(rest):
            line.text, rest = line.text + rest[: found.start()], rest[found.end() :]
            closer = "%%" if found[0] == "%%" else "-->"
        else:
            line.text, rest = line.text + rest, ""
    line.text = line.text.rstrip()
    return closer
