"""What a game adds to the shared reading of a character that was written as text."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Generic, TypeVar

from .character import Character, Entry
from .refusal import Refusal

T = TypeVar("T")
C = TypeVar("C", bound=Character)


@dataclass(frozen=True)
class Said:
    """One thing that a text says: a field's value, an entry of a list, or a phrase with no label."""

    line: int
    # As it was written, to be quoted back.
    typed: str
    # A field with hyphens, a kind of entry, or another label that the game's sheets show.
    label: str = ""
    text: str = ""
    # In "Life 4 / 6 (bleeding)", the 6 and what is in brackets.
    most: str = ""
    note: str = ""
    # True on the line under a sheet's name, which also names its player.
    in_subtitle: bool = False
    # For a line of prose, the parts of it that were read.
    gleaned: tuple[str, ...] = ()


class Ambiguous(Refusal):
    """Text that can be read in two ways. Unlike a line that is not understood, it stops the whole reading."""


class TextRules(Generic[T, C]):
    """A game's own ways of writing a sheet. Its fields, kinds of entry and `SheetView` are read without any."""

    # A short character, for a form to show.
    example = ""
    # Other words for a field or a kind of entry.
    synonyms: Mapping[str, str] = MappingProxyType({})
    # Labels that are no field and that a new sheet does not show: of numbers, and of anything else.
    numbers: Sequence[str] = ()
    texts: Sequence[str] = ()
    # A pattern for what follows an entry after a comma, and is not the next entry.
    trailing = ""
    # The kinds of entry whose text depends on the rest of the sheet.
    read_last: Sequence[str] = ()

    def reworded(self, table: T, said: Said) -> Iterable[Said]:
        """The plain statements that one stands for. There are none if it only repeats what others say."""
        return (said,)

    def described(self, table: T, sheet: C, entry: Entry, after: str) -> tuple[Entry, str] | None:
        """An entry with what followed its colon read into it, and any of that left unread. By default it is detail."""
        return None

    def with_value(self, table: T, sheet: C, said: Said, given: Mapping[str, Said]) -> C:
        """The sheet with a value that is no field. One that the game only works out leaves it as it is."""
        return sheet

    def completed(self, table: T, sheet: C, given: Mapping[str, Said]) -> C:
        """The sheet with whatever follows from the text as a whole. `given` has the first statement of each label."""
        return sheet
