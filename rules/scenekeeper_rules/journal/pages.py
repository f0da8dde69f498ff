"""A page of the journal."""

from typing import Literal, Self

from pydantic import Field

from ..core import limits
from ..core.audience import Actor
from ..core.entity import Entity
from ..core.model import FreeText, Model
from ..core.prose import Prose

PageKind = Literal["person", "place", "thing", "clue", "handout", "enemy", "note", "scene"]
MOST_TRAITS = 50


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

    # A scene's name is its goal, which can be longer than any other.
    name: FreeText = Field(min_length=1, max_length=limits.GOAL)
    kind: PageKind = "note"
    text: Prose = ""
    secret: Prose = ""
    traits: tuple[Trait, ...] = Field((), max_length=MOST_TRAITS)
    # The key of a stored picture.
    picture: str = ""
    revealed: bool = False

    def seen_by(self, viewer: Actor) -> Self | None:
        return super().seen_by(viewer) if self.revealed or viewer.is_gm else None

    def redacted(self, viewer: Actor) -> Self:
        return self.but(secret="", traits=tuple(trait for trait in self.traits if not trait.secret))
