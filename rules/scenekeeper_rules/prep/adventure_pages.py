"""The pages that let an adventure run itself: its title page, and its ready-made characters."""

from collections.abc import Iterator
from typing import Self

from pydantic import Field

from ..core import limits
from ..core.audience import Actor
from ..core.character import Entry, Name
from ..core.model import FreeText
from ..core.names import fold, listed
from ..journal.pages import Page, Trait
from .prepared_scene import Line

MOST_HEROES = 25
MOST_ENTRIES = 40
_UNTOLD = "?"


class TitlePage(Page):
    """The note that makes scenes an adventure. It names where they start, who can play them and what goes wrong."""

    TAG = "page.title"

    first_scene: Line
    heroes: tuple[Name, ...] = Field((), max_length=MOST_HEROES)
    # The table that a failed risk rolls on.
    complications: FreeText = Field("", max_length=limits.NAME)

    def all_traits(self) -> tuple[Trait, ...]:
        if self.first_scene == _UNTOLD:
            return self.traits
        facts = {
            "First scene": self.first_scene,
            "Heroes": listed(self.heroes, most=10),
            "Complications": self.complications,
        }
        return (*self.traits, *(Trait(label=label, text=text, secret=True) for label, text in facts.items() if text))

    def redacted(self, viewer: Actor) -> Self:
        return super().redacted(viewer).but(first_scene=_UNTOLD, heroes=(), complications="")

    def following(self, old: Page, new: Page, *, as_revealed: bool) -> Self:
        if old.kind == "scene" and fold(old.name) == fold(self.first_scene):
            return self.but(first_scene=new.name)
        if isinstance(old, ReadyMade):
            return self.but(heroes=tuple(new.name if fold(name) == fold(old.name) else name for name in self.heroes))
        return self


class ReadyMade(Page):
    """A person whom a player can take as their character. The text is what they are offered with."""

    TAG = "page.hero"

    entries: tuple[Entry, ...] = Field((), max_length=MOST_ENTRIES)

    def all_traits(self) -> tuple[Trait, ...]:
        return (*self.traits, *self._sheet())

    def _sheet(self) -> Iterator[Trait]:
        for kind in dict.fromkeys(entry.kind for entry in self.entries):
            labels = " · ".join(entry.label for entry in self.entries if entry.kind == kind)
            yield Trait(label=kind.capitalize(), text=labels[: limits.NOTE])
