"""A user's prose in a message. It keeps its formatting, which can neither reach nor imitate what stands around it."""

import re
from collections.abc import Sequence

from scenekeeper_rules.core.formatting import Marked, Part, read, wrapped
from scenekeeper_rules.core.prose import gist

from .blocks import Button
from .control import Control
from .markdown import Md

# A mark that was left open, a mention, a command, and the start of a quotation without an end.
_LOOSE = re.compile(r"[\\_~|`]|\*(?! )|<(?=[@/])|>(?=>>)")
# Where a space of no width undoes @everyone, @here or small print.
_TO_PART = re.compile("(?<=@)(?=everyone|here)|(?<=-)(?=#)")
_IN_A_LINK = str.maketrans({"|": "%7C", "`": "%60"})


class SayAlong(Control):
    """Opens the form for what is said with a picker's roll, and holds it until then."""

    CODE = "say.along"

    text: str = ""


def say_button(text: str = "") -> Button:
    """For a private panel that rolls. What is said there goes with the next move that is played from it."""
    return Button(f"“{gist(text, 24)}”" if text else "Say", SayAlong(text=text))


def prose(text: str) -> Md:
    """The text as Markdown that mentions nobody, has no small print and leaves nothing open."""
    return _ended(_safe(read(text)))


def quoted(text: str) -> Md:
    """Prose as a quotation, for a card that also gives results: nothing in it can pass for one of them."""
    lines = _safe(_unquoted(read(text))).rstrip("\n").split("\n")
    return _ended("\n".join(f"> {line}" for line in lines) if text else "")


def _unquoted(parts: Sequence[Part]) -> list[Part]:
    """The parts without their own quotation marks, which Discord would show as typed inside another quotation."""
    return [
        inner
        for part in parts
        for inner in (part.parts if isinstance(part, Marked) and part.kind == "quote" else [part])
    ]


def _ended(text: str) -> Md:
    """The text, with a blank line to set a last quotation apart from what follows it."""
    return Md(f"{text}\n" if text.rpartition("\n")[2].lstrip().startswith(">") else text)


def _safe(parts: Sequence[Part]) -> str:
    return "".join(map(_safe_part, parts))


def _safe_part(part: Part) -> str:
    match part:
        case str():
            return _TO_PART.sub("\u200b", _LOOSE.sub(lambda mark: f"\\{mark[0]}", part))
        case Marked("link", _, [str(address)]):
            return address.translate(_IN_A_LINK)
        case Marked("code" | "escape", _, [str(inside)]):
            return wrapped(part, inside)
        case Marked("line", "-# "):
            return _safe([part.opening, *part.parts])
        case _:
            return wrapped(part, _safe(part.parts))
