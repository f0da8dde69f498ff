"""A scene that is ready to be played. It names other pages, which need not be written yet."""

from typing import Annotated, Literal, Self

from pydantic import Field

from ..core import limits
from ..core.audience import Actor
from ..core.character import Name
from ..core.model import FreeText, Model
from ..core.prose import Prose
from ..journal.pages import Page

MOST_OF_EACH = 50
Line = Annotated[FreeText, Field(min_length=1, max_length=limits.GOAL)]


class Appearance(Model):
    """So many of one enemy."""

    name: Name
    count: int = Field(1, ge=1, le=MOST_OF_EACH)


class Stock(Model):
    """Something in the scene for characters to use, of a kind that its game has, such as "environment"."""

    kind: str
    text: Line


class Tick(Model):
    """A move of a clock."""

    clock: Name
    by: int = 1


class Sequel(Model):
    """What follows a scene's success, or its failure."""

    text: Prose = ""
    secret: Prose = ""
    reveals: tuple[Line, ...] = Field((), max_length=MOST_OF_EACH)
    # For each character in the scene.
    wounds: int = Field(0, ge=0, le=limits.LEVEL)
    ticks: tuple[Tick, ...] = Field((), max_length=MOST_OF_EACH)
    # The scenes to offer. Several are a choice.
    next: tuple[Line, ...] = Field((), max_length=10)


class PreparedScene(Page):
    """A scene's request and its stock. Its name is the goal, its text is read aloud, and its secret is GM's notes."""

    TAG = "page.scene"

    kind: Literal["scene"] = "scene"
    # By the keys of its game's fields, such as "kind" and "difficulty".
    numbers: dict[str, FreeText] = Field({}, max_length=20)
    enemies: tuple[Appearance, ...] = Field((), max_length=MOST_OF_EACH)
    stock: tuple[Stock, ...] = Field((), max_length=MOST_OF_EACH)
    clues: tuple[Line, ...] = Field((), max_length=MOST_OF_EACH)
    reveals: tuple[Line, ...] = Field((), max_length=MOST_OF_EACH)
    success: Sequel = Sequel()
    failure: Sequel = Sequel()

    def seen_by(self, viewer: Actor) -> Self | None:
        return self if viewer.is_gm else None
