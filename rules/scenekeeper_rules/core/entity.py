"""The unit of a campaign's state. Undo, export and storage know nothing finer."""

from typing import Any, ClassVar, NamedTuple, Self

from pydantic import Field

from .audience import Actor, Guarded
from .model import ChannelId, FreeText, UserId


class Stamp(NamedTuple):
    """An entity as one action left it. A control that spends carries one, so that a double click acts once."""

    id: int
    revision: int


class Entity(Guarded):
    """One thing that a campaign keeps. `Table.find` looks it up by its name, owner, parent, channel or `open`."""

    # The family that is looked up together. It is the TAG, unless a parent class has set one.
    KIND: ClassVar[str]
    # True if it belongs to no channel and yet shows on scene cards, so that a change to it redraws them all.
    ON_EVERY_CARD: ClassVar[bool] = False
    # Set if no two open ones may share a name: the fields that they must also share for that to count.
    UNIQUE_BY: ClassVar[tuple[str, ...] | None] = None

    id: int = 0
    revision: int = 0
    name: FreeText = ""
    owner: UserId | None = None
    parent: int | None = None
    channel: ChannelId | None = None
    open: bool = True
    # Where it was last played, once it has no channel. `Table.put` fills this in.
    left_in: ChannelId | None = Field(None, exclude_if=lambda channel: channel is None)

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        super().__pydantic_init_subclass__(**kwargs)
        if hasattr(cls, "TAG") and not hasattr(cls, "KIND"):
            cls.KIND = cls.TAG

    @property
    def stamp(self) -> Stamp:
        return Stamp(self.id, self.revision)

    @property
    def place(self) -> int | None:
        """The channel in which one must be able to look, to know of it. Without one, its parent's counts."""
        return self.channel or self.left_in

    def seen_by(self, viewer: Actor) -> Self | None:
        return super().seen_by(viewer) if viewer.may_look_in(self.place) else None
