"""The campaign as a book: one HTML file. It is made in a worker, which alone imports the libraries that do it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from scenekeeper_rules.journal.pages import Page


@dataclass(frozen=True)
class Person:
    """One of the party."""

    name: str
    about: str
    picture: str


@dataclass(frozen=True)
class Entry:
    """One thing that was said, shown or happened. Its picture is its speaker's."""

    # Plain text if it is no more than something that `happened`, and else prose.
    text: str
    happened: bool = False
    speaker: str = ""
    picture: str = ""
    secret: bool = False
    # A page, as it was when it was revealed.
    page: Page | None = None
    # The picture that was shown with text that was read aloud.
    illustration: str = ""


@dataclass(frozen=True)
class Section:
    """A scene, or what came between two."""

    heading: str
    day: date
    entries: Sequence[Entry]


@dataclass(frozen=True)
class Chapter:
    title: str
    sections: Sequence[Section]


@dataclass(frozen=True)
class Book:
    """All that one reader's book holds. Pictures are named by their keys."""

    title: str
    game: str
    # True if it is a GM's.
    secrets: bool
    party: Sequence[Person]
    chapters: Sequence[Chapter]
    # The journal's pages, under the heading of each kind.
    journal: Sequence[tuple[str, Sequence[Page]]]

    @property
    def pages(self) -> list[Page]:
        return [page for _, pages in self.journal for page in pages]

    @property
    def entries(self) -> list[Entry]:
        return [entry for chapter in self.chapters for section in chapter.sections for entry in section.entries]


@dataclass(frozen=True)
class BookFile:
    """A book that is ready to send."""

    html: bytes
    # True if its pictures were scaled down to fit.
    shrunk: bool = False
