"""How a game lays out its sheets: the kinds of entry, and a sheet in plain text."""

from collections.abc import Sequence
from dataclasses import dataclass

from .wording import PLAIN, QUOTED, EntryWording


@dataclass(frozen=True)
class EntryKind:
    """One kind of line on a game's sheets, such as a skill or an item."""

    name: str
    # What its detail is for, as a form would hint at it.
    detail: str = ""
    levelled: bool = False
    # True if only the catalogue's definitions of this kind can be taken.
    closed: bool = False
    # True if /give can hand it over.
    portable: bool = False
    # True if gaining or losing one belongs in a recap.
    notable: bool = False
    wording: EntryWording = PLAIN
    # True if it is the kind that wears off, so that "for 2 rounds" at the end of its text is how long it lasts.
    passing: bool = False
    # True if each one of a stack takes a slot, so that "20 arrows" is asked about and not counted.
    takes_room: bool = False
    # True if it does not stack, but the game reads a count in its name as that many uses.
    counts_uses: bool = False

    @property
    def quoted(self) -> bool:
        """Whether its entries are sentences, whose commas and brackets are their own."""
        return "“$entry”" in self.wording.gained


NOTE = EntryKind("note", "Its text", wording=QUOTED)


@dataclass(frozen=True)
class SheetView:
    """A sheet in plain text, for the sheet card, the party list and the printed page alike."""

    subtitle: str
    # The one line that the party list shows.
    glance: str
    # Rows of labelled numbers, such as [("Stamina", "4 / 5"), ("Wounds", "1")].
    stats: Sequence[Sequence[tuple[str, str]]]
    # Headed lists. An empty one is left off the card.
    sections: Sequence[tuple[str, Sequence[str]]]
