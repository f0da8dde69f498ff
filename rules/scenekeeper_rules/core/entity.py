"""The unit of a campaign's state. Undo, export and storage know nothing finer."""

from typing import Any, ClassVar, NamedTuple

from .audience import Guarded
from .model import ChannelId, FreeText, UserId


class Stamp(NamedTuple):
    """An entity as one action left it. A control that spends carries one, so that a double click acts once."""

    id: int
    revision: int


class Entity(Guarded):
    """The fields here are indexed, and are what `Table.find` looks things up by."""

    # The family that is looked up together. It is the TAG, unless a parent class has set one.
    KIND: ClassVar[str]

    id: int = 0
    revision: int = 0
    name: FreeText = ""
    owner: UserId | None = None
    parent: int | None = None
    channel: ChannelId | None = None
    open: bool = True

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        super().__pydantic_init_subclass__(**kwargs)
        if hasattr(cls, "TAG") and not hasattr(cls, "KIND"):
            cls.KIND = cls.TAG

    @property
    def stamp(self) -> Stamp:
        return Stamp(self.id, self.revision)
