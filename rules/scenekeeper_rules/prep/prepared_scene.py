"""A scene that is ready to be played. It names other pages, which need not be written yet."""

import re
from typing import Annotated, Literal, Self

from pydantic import Field

from ..core import limits
from ..core.audience import Actor
from ..core.character import Name
from ..core.model import FreeText, Model
from ..core.names import fold
from ..core.prose import Prose
from ..core.scene import Ending
from ..journal.pages import Page

MOST_OF_EACH = 50
MOST_NEXT = 10
MOST_WOUNDS = 10
Line = Annotated[FreeText, Field(min_length=1, max_length=limits.GOAL)]
_ARROW = re.compile(r"(?<=\S)(?: ?→ ?| (?:--?|[–—=])> )(?=\S)")


def split_stock(text: str) -> tuple[str, str]:
    """The two sides of "A cart → You ride it downhill": the thing, and what is told when it is used."""
    thing, *told = _ARROW.split(text, maxsplit=1)
    return thing, "".join(told)


class Appearance(Model):
    """So many of one enemy."""

    name: Name
    count: int = Field(1, ge=1, le=MOST_OF_EACH)
    # True if that many come for each character.
    each: bool = Field(False, exclude_if=lambda each: not each)

    def against(self, characters: int) -> "Appearance":
        """As many as a party of this size meets."""
        count = min(self.count * max(1, characters), MOST_OF_EACH)
        return self.but(count=count, each=False) if self.each else self

    @property
    def label(self) -> str:
        """As it is typed. A lone one whose name could be read as a count says that it is one."""
        if self.each:
            return f"{self.count} × {self.name} each"
        is_plain = self.count == 1 and not (self.name[0].isdigit() or self.name[-1].isdigit())
        return self.name if is_plain else f"{self.count} × {self.name}"


class Stock(Model):
    """Something in the scene for characters to use, of a kind that its game has, such as "environment"."""

    kind: str
    text: Line

    @property
    def thing(self) -> str:
        return split_stock(self.text)[0]

    @property
    def told(self) -> str:
        return split_stock(self.text)[1]


class Tick(Model):
    """A move of a clock."""

    clock: Name
    by: int = 1

    @property
    def label(self) -> str:
        return f"{self.clock} {self.by:+}"


class Sequel(Model):
    """What follows a scene's success, or its failure."""

    text: Prose = ""
    secret: Prose = ""
    reveals: tuple[Line, ...] = Field((), max_length=MOST_OF_EACH)
    # For each character in the scene.
    wounds: int = Field(0, ge=0, le=MOST_WOUNDS)
    ticks: tuple[Tick, ...] = Field((), max_length=MOST_OF_EACH)
    # The scenes to offer. Several are a choice.
    next: tuple[Line, ...] = Field((), max_length=MOST_NEXT)

    @property
    def does_anything(self) -> bool:
        return bool(self.text or self.reveals or self.wounds or self.ticks)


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

    def sequel(self, ending: Ending | None) -> Sequel:
        return {"success": self.success, "failure": self.failure}.get(ending or "", Sequel())

    def following(self, old: Page, new: Page, *, as_revealed: bool) -> Self:
        def renamed(names: tuple[str, ...], *, applies: bool) -> tuple[str, ...]:
            return tuple(new.name if applies and fold(name) == fold(old.name) else name for name in names)

        def followed(sequel: Sequel) -> Sequel:
            reveals = renamed(sequel.reveals, applies=as_revealed)
            return sequel.but(reveals=reveals, next=renamed(sequel.next, applies=old.kind == "scene"))

        enemies = renamed(tuple(enemy.name for enemy in self.enemies), applies=old.kind == "enemy")
        return self.but(
            enemies=tuple(enemy.but(name=name) for enemy, name in zip(self.enemies, enemies, strict=True)),
            reveals=renamed(self.reveals, applies=as_revealed),
            clues=renamed(self.clues, applies=old.kind == "clue"),
            success=followed(self.success),
            failure=followed(self.failure),
        )

    def following_clock(self, old: str, new: str) -> Self:
        """This scene once a clock has been renamed."""

        def followed(sequel: Sequel) -> Sequel:
            return sequel.but(ticks=tuple(t.but(clock=new) if fold(t.clock) == fold(old) else t for t in sequel.ticks))

        return self.but(success=followed(self.success), failure=followed(self.failure))
