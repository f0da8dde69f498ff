"""A clock."""

from typing import Self

from pydantic import Field

from ..core.audience import Actor
from ..core.character import Name
from ..core.entity import Entity

LARGEST = 100


class Clock(Entity):
    """A named count towards a size."""

    TAG = "clock"

    name: Name
    size: int = Field(ge=1, le=LARGEST)
    filled: int = Field(0, ge=0, le=LARGEST)
    hidden: bool = False

    def seen_by(self, viewer: Actor) -> Self | None:
        return super().seen_by(viewer) if viewer.is_gm or not self.hidden else None
