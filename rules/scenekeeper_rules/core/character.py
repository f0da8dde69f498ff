"""What every game's sheet has."""

from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, field_validator

from . import limits
from .duration import Duration
from .entity import Entity
from .model import FreeText, Model, UserId
from .names import fold
from .pictures import PictureKey

Name = Annotated[FreeText, Field(min_length=1, max_length=limits.NAME)]
# Money, or anything else that is only counted. It is left out of a body or a file while it is 0.
Tally = Annotated[int, Field(ge=0, le=limits.NUMBER, exclude_if=lambda count: not count)]
Role = Literal["player", "companion", "npc"]


class Entry(Model):
    """A line on a sheet, known by its kind, name and detail."""

    kind: str
    name: Name
    detail: FreeText = Field("", max_length=limits.NOTE)
    level: int = Field(1, ge=1, le=limits.LEVEL)
    # Uses left, notches, the day it spoils: whatever the game counts on this entry.
    counters: dict[str, Annotated[int, Field(ge=-limits.NUMBER, le=limits.NUMBER)]] = Field({}, max_length=20)
    # A pack's definition, copied so that the sheet outlives the pack.
    homebrew: dict[str, Any] | None = None
    # When it ends by itself. Of an entry with several levels, only one ends.
    lasts: Duration | None = Field(None, exclude_if=lambda lasts: lasts is None)

    @property
    def key(self) -> tuple[str, str, str]:
        return self.kind, fold(self.name), fold(self.detail)

    @property
    def label(self) -> str:
        detail = f" ({self.detail})" if self.detail else ""
        return f"{self.name}{detail}" + (f" {self.level}" if self.level > 1 else "") + self.time_left

    @property
    def time_left(self) -> str:
        """What follows a timed entry's name, such as " (2 rounds left)". For any other it is empty."""
        return f" ({'1 of them: ' if self.level > 1 else ''}{self.lasts.left})" if self.lasts else ""

    @property
    def as_note(self) -> str:
        return (f"{self.name}: {self.detail}" if self.detail else self.name) + self.time_left

    @property
    def as_stack(self) -> str:
        """Its label, where its level is how many of it there are."""
        name = f"{self.name} ×{self.level}" if self.level > 1 else self.name
        return (f"{name} ({self.detail})" if self.detail else name) + self.time_left

    @property
    def untimed(self) -> Self:
        return self.but(lasts=None) if self.lasts else self

    def counting(self, **counters: int) -> Self:
        return self.but(counters=self.counters | counters)


class Character(Entity):
    """A player's character, a companion or an NPC. A game subclasses this once, and a retired one is not `open`."""

    KIND = "character"
    UNIQUE_BY = ()
    # Whether an NPC who is removed from a scene keeps their sheet for a later one.
    RETURNS: ClassVar[bool] = False

    name: Name
    role: Role = "player"
    borrowers: tuple[UserId, ...] = Field((), max_length=limits.GMS)
    away: bool = False
    pronouns: FreeText = Field("", max_length=limits.NAME)
    portrait: str = Field("", max_length=limits.NOTE)
    # An uploaded portrait. A character has this or the link, and setting one clears the other.
    picture: PictureKey = Field("", exclude_if=lambda key: not key)
    orders: tuple[str, ...] = ()
    entries: tuple[Entry, ...] = Field((), max_length=limits.ENTRIES)

    @field_validator("portrait")
    @classmethod
    def _is_a_link(cls, link: str) -> str:
        scheme, _, rest = link.partition("://")
        if link and (scheme not in ("http", "https") or "." not in rest.split("/")[0] or len(link.split()) > 1):
            raise ValueError("it should be a link to an image, starting with https://")
        return link

    @property
    def keepers(self) -> tuple[int, ...]:
        """The users who may act for them, GMs aside: their owner and whoever they are lent to."""
        return (self.owner, *self.borrowers) if self.owner else self.borrowers

    @property
    def players(self) -> tuple[int, ...]:
        """The users whom the table waits on for them: their borrowers during a loan, and otherwise their owner."""
        return self.borrowers or self.keepers

    @property
    def secret_fields(self) -> tuple[str, ...]:
        """The fields that `redacted` hides. Only a GM sets one, and only GMs are told."""
        return ()

    def all(self, *kinds: str) -> list[Entry]:
        return [entry for entry in self.entries if entry.kind in kinds]

    def entry(self, kind: str, name: str) -> Entry | None:
        key = fold(name)
        return next((entry for entry in self.entries if entry.kind == kind and fold(entry.name) == key), None)

    def adding(self, *entries: Entry) -> Self:
        return self.but(entries=(*self.entries, *entries))

    def replacing(self, old: Entry, new: Entry) -> Self:
        key = old.key
        return self.but(entries=tuple(new if entry.key == key else entry for entry in self.entries))

    def without(self, *entries: Entry) -> Self:
        keys = {entry.key for entry in entries}
        return self.but(entries=tuple(entry for entry in self.entries if entry.key not in keys))


class Seat(Entity):
    """One user's place in a campaign, which says whom they are playing."""

    TAG = "seat"

    active: int | None = None
    # While the active character is not their own: the one that they played before, who stays in the party.
    own: int | None = Field(None, exclude_if=lambda own: own is None)
