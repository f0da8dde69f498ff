"""A page of the journal."""

from collections.abc import Iterable, Mapping
from typing import Literal, Self

from pydantic import Field

from ..core import limits
from ..core.audience import Actor
from ..core.entity import Entity
from ..core.model import ChannelId, FreeText, Model
from ..core.pictures import PictureKey
from ..core.prose import Prose

PageKind = Literal["person", "place", "thing", "clue", "handout", "enemy", "note", "scene"]
PLURALS: Mapping[PageKind, str] = {
    "person": "people",
    "place": "places",
    "thing": "things",
    "clue": "clues",
    "handout": "handouts",
    "enemy": "enemies",
    "note": "notes",
    "scene": "scenes",
}
# The kinds that only a GM writes. Each has a class of its own, tagged "page.<kind>".
GM_KINDS: tuple[PageKind, ...] = ("enemy", "scene")
MOST_TRAITS = 50
MOST_POSTINGS = 100


class Trait(Model):
    """A labelled line on a page, such as a rolled quirk."""

    label: FreeText = Field("", max_length=limits.NAME)
    text: FreeText = Field(max_length=limits.NOTE)
    # True if it is for GMs, even once the page is revealed.
    secret: bool = False


class Page(Entity):
    """Something written down to be found again. It is for GMs until it is revealed, and its secret is always.

    Its owner is the player who wrote it. A GM's page has none.
    """

    TAG = "page"
    UNIQUE_BY = ("kind", "owner")

    # A scene's name is its goal and a clue's is the clue, which can be longer than any other.
    name: FreeText = Field(min_length=1, max_length=limits.GOAL)
    kind: PageKind = "note"
    text: Prose = ""
    secret: Prose = ""
    traits: tuple[Trait, ...] = Field((), max_length=MOST_TRAITS)
    # The key of a stored picture.
    picture: PictureKey = ""
    revealed: bool = False
    # The channels that it was revealed in, one of which a player must be able to read. With none, all may read it.
    revealed_in: tuple[ChannelId, ...] = ()
    # The last actions that posted it, whose events are voided if it is hidden again.
    posted_at: tuple[int, ...] = Field((), max_length=MOST_POSTINGS)

    def seen_by(self, viewer: Actor) -> Self | None:
        return super().seen_by(viewer) if viewer.is_gm or self.is_known_to(viewer) else None

    def redacted(self, viewer: Actor) -> Self:
        traits = tuple(trait for trait in self.traits if not trait.secret)
        return self.but(secret="", traits=traits, revealed_in=tuple(filter(viewer.may_look_in, self.revealed_in)))

    def is_known_to(self, viewer: Actor) -> bool:
        return self.revealed and (not self.revealed_in or any(map(viewer.may_look_in, self.revealed_in)))

    def all_traits(self) -> tuple[Trait, ...]:
        """Its traits, with any that a subclass works out from its own fields."""
        return self.traits

    @property
    def open_traits(self) -> tuple[Trait, ...]:
        """The traits that revealing it shows."""
        return tuple(trait for trait in self.all_traits() if not trait.secret)

    def following(self, old: "Page", new: "Page", *, as_revealed: bool) -> Self:
        """This page once another has been renamed. A subclass that refers to pages by name brings those up to date.

        `as_revealed` is true if the old name, given as a page to reveal, meant that page and no namesake.
        """
        return self


def kinds_to_reveal(namesakes: Iterable[PageKind]) -> list[PageKind]:
    """Which of the GM's pages of one name can be meant by revealing it. An enemy's is only if there is no other."""
    kinds: list[PageKind] = [kind for kind in namesakes if kind != "scene"]
    others: list[PageKind] = [kind for kind in kinds if kind != "enemy"]
    return others or kinds


def class_of(kind: PageKind) -> type[Page]:
    """The class that a new page of this kind has."""
    return Page.tagged(f"{Page.TAG}.{kind}", 1) if kind in GM_KINDS else Page
