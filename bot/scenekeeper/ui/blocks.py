"""What cards and forms are made of. Text is a `str`, which is escaped, or an `Md`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal, TypeAlias

from scenekeeper_rules.core.questions import Option, Question

from .control import Control
from .markdown import escape


class Colour(IntEnum):
    """The colour of a card's edge, which it sets as a block. It never says anything that the text does not."""

    PLAIN = 0x80848E
    SCENE = 0x5865F2
    SHEET = 0x1ABC9C
    SUCCESS = 0x3BA55D
    FAILURE = 0xED4245
    WAITING = 0xF0B232
    SECRET = 0x9B59B6


Style = Literal["plain", "primary", "good", "danger"]


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    control: Control
    style: Style = "plain"
    disabled: bool = False


@dataclass(frozen=True, slots=True, init=False)
class Row:
    """Buttons side by side. Past five it wraps, and with none it is left out."""

    buttons: tuple[Button, ...]

    def __init__(self, *buttons: Button | None) -> None:
        object.__setattr__(self, "buttons", tuple(button for button in buttons if button))


@dataclass(frozen=True, slots=True)
class Select:
    """A menu of at most 25 options (`paging.picker` takes any number). With none it is left out."""

    placeholder: str
    control: Control
    options: Sequence[Option]
    most: int = 1
    least: int = 1


@dataclass(frozen=True, slots=True)
class Thumbnail:
    url: str
    alt: str


@dataclass(frozen=True, slots=True)
class Picture:
    """A stored picture, by its key: large as a block, small beside a section. With no key it is left out.

    It is filled in as a reply is sent. A scene card, and a slot that is amended later, go without.
    """

    key: str
    alt: str


@dataclass(frozen=True, slots=True)
class Section:
    """Text with one thing beside it."""

    text: str
    beside: "Button | Thumbnail | Picture | File"


@dataclass(frozen=True, slots=True)
class Lines:
    """Text that gives way when its card is too long. `keep` is the end that stays, and `cut` says what went."""

    lines: Sequence[str]
    keep: Literal["first", "last"] = "first"
    cut: str = "Shortened: {} more not shown."


@dataclass(frozen=True, slots=True)
class Divider:
    pass


@dataclass(frozen=True, slots=True)
class File:
    """An attachment. With `alt` text, it is shown as an image."""

    name: str
    data: bytes
    alt: str = ""


@dataclass(frozen=True, slots=True)
class Ping:
    """The users whom a public card is to notify, and what their notification says: by default, its slot's question."""

    users: Sequence[int]
    about: str = ""


@dataclass(frozen=True, slots=True)
class Last:
    """Blocks for the end of the card, which replace earlier ones in their slot: five rolls get one row of buttons."""

    slot: str
    blocks: "Blocks"


@dataclass(frozen=True, slots=True)
class Slot:
    """The blocks that show one prompt. They stay together, and can be replaced once their message has been sent."""

    prompt: int
    blocks: Sequence["Blocks"]
    waiting: bool = True
    question: str = ""


Block: TypeAlias = str | Row | Select | Section | Lines | Divider | File | Picture | Slot
Blocks: TypeAlias = Block | Colour | Ping | Last | Iterable["Blocks"] | None


class Card:
    """One message, or more if it must. Blocks may be nested in any iterable, and None or empty text is skipped."""

    def __init__(self, *blocks: Blocks) -> None:
        self.colour = Colour.PLAIN
        self.pings: set[int] = set()
        self.ping_blocks: list[Ping] = []
        self._last: dict[str, Blocks] = {}
        self.blocks: list[Block] = list(self._flatten(blocks))
        self.blocks += self._flatten(list(self._last.values()))

    def __iter__(self) -> Iterator[Blocks]:
        """Its colour, pings and blocks, so that it can be a part of another card."""
        yield self.colour if self.colour != Colour.PLAIN else None
        yield from (Ping([user for user in ping.users if user in self.pings], ping.about) for ping in self.ping_blocks)
        yield from self.blocks

    def _flatten(self, blocks: Blocks, question: str = "") -> Iterator[Block]:
        match blocks:
            case None | "" | Select(options=[]) | Lines(lines=[]) | Picture(key=""):
                pass
            case str():
                yield escape(blocks)
            case Colour():
                self.colour = blocks
            case Ping(users, about):
                self.pings.update(users)
                self.ping_blocks.append(Ping(users, about or question))
            case Last(slot, inner):
                self._last.pop(slot, None)
                self._last[slot] = inner
            case Row(buttons):
                yield from (Row(*buttons[start : start + 5]) for start in range(0, len(buttons), 5))
            case Slot(prompt, parts, waiting, asked):
                if flat := tuple(self._flatten(parts, asked)):
                    yield Slot(prompt, flat, waiting, asked)
            case Section(text, Picture(key="")):
                yield from self._flatten(text)
            case Select() | Section() | Lines() | Divider() | File() | Picture():
                yield blocks
            case _:
                for inner in blocks:
                    yield from self._flatten(inner, question)


def unwrapped(blocks: Iterable[Block]) -> list[Block]:
    """A card's blocks, with those of each slot in its place."""
    return [part for block in blocks for part in (Card(block.blocks).blocks if isinstance(block, Slot) else [block])]


@dataclass(frozen=True, slots=True)
class Form:
    """A form of up to five questions. Its control's handler finds the answers in `ctx.answers`."""

    title: str
    control: Control
    questions: Sequence[Question]
