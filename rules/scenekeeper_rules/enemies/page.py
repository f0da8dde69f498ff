"""An enemy's page."""

from typing import Literal, Self

from pydantic import Field

from ..core import limits
from ..core.audience import Actor
from ..core.character import Name
from ..core.model import FreeText, Model
from ..journal.pages import Page

MOST_ABILITIES = 20
Cue = Literal["at the start", "at half", "on a 1", "on a critical", "on a failed risk"]


class Ability(Model):
    """Something that an enemy can do. Its game reads the effect, and one that it cannot read is only said."""

    name: Name
    effect: FreeText = Field("", max_length=limits.NOTE)
    # The moment at which it is used in an adventure that runs itself.
    cue: Cue | None = Field(None, exclude_if=lambda cue: cue is None)


class EnemyPage(Page):
    """A page from which NPCs are made. Revealing it shows neither its numbers nor its abilities."""

    TAG = "page.enemy"

    kind: Literal["enemy"] = "enemy"
    # By the keys of its game's fields, such as "difficulty".
    numbers: dict[str, FreeText] = Field({}, max_length=20)
    abilities: tuple[Ability, ...] = Field((), max_length=MOST_ABILITIES)

    def redacted(self, viewer: Actor) -> Self:
        return super().redacted(viewer).but(numbers={}, abilities=())
